package orbfall.render.gl;

import static org.teavm.jso.webgl.WebGLRenderingContext.BLEND;
import static org.teavm.jso.webgl.WebGLRenderingContext.CONSTANT_ALPHA;
import static org.teavm.jso.webgl.WebGLRenderingContext.CULL_FACE;
import static org.teavm.jso.webgl.WebGLRenderingContext.DEPTH_BUFFER_BIT;
import static org.teavm.jso.webgl.WebGLRenderingContext.DEPTH_TEST;
import static org.teavm.jso.webgl.WebGLRenderingContext.FRAMEBUFFER;
import static org.teavm.jso.webgl.WebGLRenderingContext.GREATER;
import static org.teavm.jso.webgl.WebGLRenderingContext.LEQUAL;
import static org.teavm.jso.webgl.WebGLRenderingContext.ONE;
import static org.teavm.jso.webgl.WebGLRenderingContext.ONE_MINUS_CONSTANT_ALPHA;
import static org.teavm.jso.webgl.WebGLRenderingContext.ONE_MINUS_SRC_ALPHA;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToIntFunction;
import java.util.function.UnaryOperator;
import orbfall.render.Frame;
import orbfall.render.InstanceBatches;
import orbfall.render.Mesh;
import orbfall.render.MeshSections;
import orbfall.render.Quality;
import orbfall.render.Shape;
import orbfall.render.gl.ShaderPrograms.Program;
import org.joml.FrustumIntersection;
import org.joml.Vector3f;
import org.teavm.jso.webgl.WebGL2RenderingContext;

/** Draws frames. All it holds can be made again from a frame, so after a lost context a new one takes over. */
public final class Renderer {
    private static final List<Shape> SHAPES = List.of(Shape.values());

    /** The shift attribute's location in {@code mesh.vert}. With no array bound, it is one value for a whole draw. */
    private static final int SHIFT_LOCATION = 3;

    /** The most draw calls for one mesh. The last one draws all the remaining sections, in view or not. */
    private static final int MOST_DRAWS_A_MESH = 10;

    /** The sky is cut into bands, so that its colour need not be worked out for each pixel. */
    private static final int SKY_BANDS = 16;

    /** What is made for each quality, when it is first asked for. {@code shapes} is in the order of {@link #SHAPES}. */
    private record Resources(ShaderPrograms programs, ShadowMap shadows, List<GpuMesh> shapes) {}

    private final WebGL2RenderingContext gl;
    private final BufferUploader uploader;
    private final UnaryOperator<String> shaders;
    private final GuestRenderer guests;
    private final FrameUniforms uniforms;
    private final Map<Quality, Resources> resourcesByQuality = new LinkedHashMap<>();
    private final List<GpuMesh> meshes = new ArrayList<>();
    private final GpuMesh screen;
    private final GpuMesh sprites;

    private int drawCalls;
    private int triangles;

    /** {@code shaders} gives the text of a file in {@code src/main/glsl} by its name. */
    public Renderer(WebGL2RenderingContext gl, UnaryOperator<String> shaders, GuestRenderer guests) {
        this.gl = gl;
        uploader = new BufferUploader(gl);
        this.shaders = shaders;
        this.guests = guests;
        uniforms = new FrameUniforms(gl, uploader);
        screen = new GpuMesh(gl, uploader, bands(SKY_BANDS), 0);
        sprites = new GpuMesh(gl, uploader, bands(1), Frame.SPRITE_FLOATS);
        gl.enable(DEPTH_TEST);
        gl.depthFunc(LEQUAL);
        gl.blendFunc(ONE, ONE_MINUS_SRC_ALPHA);
    }

    /** Starts on the shaders for a quality, so that its first frame waits less. */
    public void prepare(Quality quality) {
        resourcesFor(quality);
    }

    public void draw(Frame frame, int width, int height) {
        Resources resources = resourcesFor(frame.quality);
        drawCalls = 0;
        triangles = 0;
        deleteDiscardedMeshes();
        resources.shadows.aim(frame);
        uniforms.upload(frame, resources.shadows, width, height);
        for (int i = 0; i < SHAPES.size(); i++) {
            resources.shapes.get(i).setInstances(frame.instances.of(SHAPES.get(i)));
        }
        sprites.setInstances(frame.sprites);
        drawGuests(frame.instances, GuestRenderer.POSE);

        drawShadows(resources, frame);
        gl.viewport(0, 0, width, height);
        gl.clear(DEPTH_BUFFER_BIT);
        gl.enable(CULL_FACE);
        drawOpaque(resources, frame);
        drawSeeThrough(resources, frame);
    }

    /** The number of draw calls in the last frame. */
    public int drawCalls() {
        return drawCalls;
    }

    public int triangles() {
        return triangles;
    }

    /** Adds a guest renderer's work to the frame's counts. */
    public void count(int moreDrawCalls, int moreTriangles) {
        drawCalls += moreDrawCalls;
        triangles += moreTriangles;
    }

    /** The square from -1 to 1. */
    private static Mesh bands(int count) {
        Mesh mesh = new Mesh();
        for (int band = 0; band < count; band++) {
            float low = 2f * band / count - 1;
            float high = 2f * (band + 1) / count - 1;
            mesh.face(
                    new Vector3f(-1, low, 0),
                    new Vector3f(1, low, 0),
                    new Vector3f(1, high, 0),
                    new Vector3f(-1, high, 0));
        }
        return mesh;
    }

    private Resources resourcesFor(Quality quality) {
        return resourcesByQuality.computeIfAbsent(quality, this::newResources);
    }

    private Resources newResources(Quality quality) {
        ShaderPrograms programs = new ShaderPrograms(gl, shaders, quality);
        List<GpuMesh> shapes = new ArrayList<>();
        for (Shape shape : SHAPES) {
            Mesh mesh = quality == Quality.LOW ? shape.coarseMesh(1) : shape.mesh();
            shapes.add(new GpuMesh(gl, uploader, mesh, InstanceBatches.INSTANCE_FLOATS));
        }
        return new Resources(programs, new ShadowMap(gl, quality.shadowMapSize), shapes);
    }

    /** Culling is off here: meshes leave out the faces that the camera never sees, so the sun needs both sides of the rest. */
    private void drawShadows(Resources resources, Frame frame) {
        resources.shadows.bind();
        if (frame.quality == Quality.LOW && resources.shadows.shows(frame.solids)) {
            return;
        }
        resources.shadows.beginDrawing(frame.solids);
        drawMeshes(resources.programs.meshDepth, frame.solids, resources.shadows.frustum);
        if (frame.quality != Quality.LOW) {
            drawShapes(resources, resources.programs.instanceDepth, frame.instances::count);
            drawGuests(frame.instances, GuestRenderer.SHADOWS);
        }
        gl.bindFramebuffer(FRAMEBUFFER, null);
    }

    /** Near things first, so that the depth test spares the shading of what they hide. */
    private void drawOpaque(Resources resources, Frame frame) {
        ShaderPrograms programs = resources.programs;
        drawMeshes(programs.mesh, frame.solids, frame.camera.frustum);

        gl.depthFunc(GREATER);
        gl.depthMask(false);
        drawShapes(resources, programs.silhouette, frame.instances::featuredCount);
        drawGuests(frame.instances, GuestRenderer.SILHOUETTES);
        gl.depthMask(true);
        gl.depthFunc(LEQUAL);

        drawShapes(resources, programs.instance, frame.instances::count);
        drawGuests(frame.instances, GuestRenderer.OPAQUE);
        drawLiquids(programs.liquid, frame.liquids);
        drawMeshes(programs.backdrop, frame.backdrops, frame.camera.frustum);
        Program sky = frame.atmosphere.stars() > 0 ? programs.starrySky : programs.sky;
        sky.use();
        drawCopies(screen, 1);
    }

    private void drawSeeThrough(Resources resources, Frame frame) {
        ShaderPrograms programs = resources.programs;
        gl.disable(CULL_FACE);
        gl.enable(BLEND);
        gl.depthMask(false);
        drawGuests(frame.instances, GuestRenderer.BLENDED);
        programs.sprite.use();
        drawCopies(sprites, frame.sprites.size() / Frame.SPRITE_FLOATS);
        if (frame.ghost != null && frame.ghostOpacity > 0) {
            drawGhost(resources, frame.ghost, frame.ghostOpacity);
        }
        if (!frame.screenFade.isClear()) {
            gl.disable(DEPTH_TEST);
            programs.screenFade.use();
            drawCopies(screen, 1);
            gl.enable(DEPTH_TEST);
        }
        gl.depthMask(true);
        gl.disable(BLEND);
    }

    /** Its depth is drawn first, so that only its nearest surface is blended, and no part shows through another. */
    private void drawGhost(Resources resources, InstanceBatches parts, float opacity) {
        for (int i = 0; i < SHAPES.size(); i++) {
            resources.shapes.get(i).setInstances(parts.of(SHAPES.get(i)));
        }
        drawGuests(parts, GuestRenderer.POSE);
        gl.blendFunc(CONSTANT_ALPHA, ONE_MINUS_CONSTANT_ALPHA);
        gl.blendColor(0, 0, 0, 0);
        gl.depthMask(true);
        drawShapes(resources, resources.programs.ghost, parts::count);
        drawGuests(parts, GuestRenderer.GHOST);
        gl.depthMask(false);
        gl.blendColor(0, 0, 0, opacity);
        drawShapes(resources, resources.programs.ghost, parts::count);
        drawGuests(parts, GuestRenderer.GHOST);
        gl.blendFunc(ONE, ONE_MINUS_SRC_ALPHA);
    }

    private void drawMeshes(Program program, List<Mesh> list, FrustumIntersection view) {
        program.use();
        for (Mesh mesh : list) {
            drawSections(uploaded(mesh), view);
        }
    }

    /** Draws the sections that are in view, with one call for each unbroken run of them. */
    private void drawSections(GpuMesh mesh, FrustumIntersection view) {
        MeshSections sections = mesh.source.sections;
        int drawsLeft = MOST_DRAWS_A_MESH;
        for (int first = 0; first < sections.count(); first++) {
            if (sections.isSeen(first, view)) {
                int end = --drawsLeft == 0 ? sections.count() : first + 1;
                while (end < sections.count() && sections.isSeen(end, view)) {
                    end++;
                }
                mesh.drawPart(sections.start(first), sections.start(end));
                drawCalls++;
                triangles += (sections.start(end) - sections.start(first)) / 3;
                first = end;
            }
        }
    }

    private void drawLiquids(Program program, List<Mesh> liquids) {
        program.use();
        for (Mesh mesh : liquids) {
            gl.vertexAttrib3f(SHIFT_LOCATION, mesh.shift.x, mesh.shift.y, mesh.shift.z);
            drawCopies(uploaded(mesh), 1);
        }
    }

    private void drawShapes(Resources resources, Program program, ToIntFunction<Shape> copies) {
        program.use();
        for (int i = 0; i < SHAPES.size(); i++) {
            drawCopies(resources.shapes.get(i), copies.applyAsInt(SHAPES.get(i)));
        }
    }

    private void drawGuests(InstanceBatches instances, int pass) {
        if (!instances.guests.isEmpty()) {
            guests.drawGuests(instances, pass, this);
        }
    }

    private void drawCopies(GpuMesh mesh, int copies) {
        if (copies > 0 && mesh.source.indexCount() > 0) {
            mesh.draw(copies);
            drawCalls++;
            triangles += mesh.source.indexCount() / 3 * copies;
        }
    }

    private GpuMesh uploaded(Mesh mesh) {
        for (GpuMesh known : meshes) {
            if (known.source == mesh) {
                return known;
            }
        }
        GpuMesh added = new GpuMesh(gl, uploader, mesh, 0);
        meshes.add(added);
        return added;
    }

    private void deleteDiscardedMeshes() {
        for (int i = meshes.size() - 1; i >= 0; i--) {
            if (meshes.get(i).source.isDiscarded()) {
                meshes.remove(i).delete();
            }
        }
    }
}
