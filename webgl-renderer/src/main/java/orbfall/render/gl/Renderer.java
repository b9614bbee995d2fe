package orbfall.render.gl;

import static org.teavm.jso.webgl.WebGLRenderingContext.BLEND;
import static org.teavm.jso.webgl.WebGLRenderingContext.CULL_FACE;
import static org.teavm.jso.webgl.WebGLRenderingContext.DEPTH_BUFFER_BIT;
import static org.teavm.jso.webgl.WebGLRenderingContext.DEPTH_TEST;
import static org.teavm.jso.webgl.WebGLRenderingContext.FRAMEBUFFER;
import static org.teavm.jso.webgl.WebGLRenderingContext.GREATER;
import static org.teavm.jso.webgl.WebGLRenderingContext.LEQUAL;
import static org.teavm.jso.webgl.WebGLRenderingContext.ONE;
import static org.teavm.jso.webgl.WebGLRenderingContext.ONE_MINUS_SRC_ALPHA;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToIntFunction;
import java.util.function.UnaryOperator;
import orbfall.render.Frame;
import orbfall.render.Instances;
import orbfall.render.Mesh;
import orbfall.render.Quality;
import orbfall.render.Shape;
import org.joml.Vector3f;
import org.teavm.jso.webgl.WebGL2RenderingContext;
import org.teavm.jso.webgl.WebGLProgram;

/** Draws frames. All it holds can be made again from a frame, so after a lost context a new one takes over. */
public final class Renderer {
    /** As in {@code mesh.vert}. With no array bound there, it is one value for a whole draw. */
    private static final int SHIFT_LOCATION = 3;

    private final WebGL2RenderingContext gl;
    private final Uploader uploader;
    private final UnaryOperator<String> shaders;
    private final Map<Quality, Programs> programSets = new EnumMap<>(Quality.class);
    private final Map<Quality, ShadowMap> shadowMaps = new EnumMap<>(Quality.class);
    private final FrameUniforms uniforms;
    private final Map<Shape, GpuMesh> shapes = new EnumMap<>(Shape.class);
    private final List<GpuMesh> meshes = new ArrayList<>();
    private final GpuMesh screen;
    private final GpuMesh sprites;

    private int drawCalls;
    private int triangles;

    /** {@code shaders} gives the text of a file in {@code src/main/glsl} by its name. */
    public Renderer(WebGL2RenderingContext gl, UnaryOperator<String> shaders) {
        this.gl = gl;
        uploader = new Uploader(gl);
        this.shaders = shaders;
        uniforms = new FrameUniforms(gl, uploader);
        for (Shape shape : Shape.values()) {
            shapes.put(shape, new GpuMesh(gl, uploader, shape.mesh(), Instances.INSTANCE_FLOATS));
        }
        Mesh square = new Mesh();
        square.face(new Vector3f(-1, -1, 0), new Vector3f(1, -1, 0), new Vector3f(1, 1, 0), new Vector3f(-1, 1, 0));
        screen = new GpuMesh(gl, uploader, square, 0);
        sprites = new GpuMesh(gl, uploader, square, Frame.SPRITE_FLOATS);
        gl.enable(DEPTH_TEST);
        gl.depthFunc(LEQUAL);
        gl.blendFunc(ONE, ONE_MINUS_SRC_ALPHA);
    }

    public void draw(Frame frame, Quality quality, int width, int height) {
        Programs programs = programSets.computeIfAbsent(quality, key -> new Programs(gl, shaders, key));
        ShadowMap shadows = shadowMaps.computeIfAbsent(quality, key -> new ShadowMap(gl, key.shadowMapSize));
        drawCalls = 0;
        triangles = 0;
        deleteDiscardedMeshes();
        shadows.aim(frame.camera, frame.atmosphere.toSun());
        uniforms.upload(frame, shadows, width, height);
        shapes.forEach((shape, mesh) -> mesh.setInstances(frame.instances.of(shape)));
        sprites.setInstances(frame.sprites);

        // Meshes leave out the faces that the camera never sees, so the sun needs both sides of the rest.
        gl.disable(CULL_FACE);
        shadows.beginDrawing();
        drawMeshes(programs.meshDepth, frame.solids);
        drawShapes(programs.instanceDepth, frame.instances::count);

        gl.bindFramebuffer(FRAMEBUFFER, null);
        gl.viewport(0, 0, width, height);
        gl.clear(DEPTH_BUFFER_BIT);
        gl.enable(CULL_FACE);
        drawOpaque(programs, frame);
        drawSeeThrough(programs, frame);
    }

    /** In the last frame. */
    public int drawCalls() {
        return drawCalls;
    }

    public int triangles() {
        return triangles;
    }

    /** Near things first, so that the depth test spares the shading of what they hide. */
    private void drawOpaque(Programs programs, Frame frame) {
        drawMeshes(programs.mesh, frame.solids);

        gl.depthFunc(GREATER);
        gl.depthMask(false);
        drawShapes(programs.silhouette, frame.instances::featuredCount);
        gl.depthMask(true);
        gl.depthFunc(LEQUAL);

        drawShapes(programs.instance, frame.instances::count);
        drawLiquids(programs.liquid, frame.liquids);
        drawMeshes(programs.backdrop, frame.backdrops);
        gl.useProgram(programs.sky);
        drawCopies(screen, 1);
    }

    private void drawSeeThrough(Programs programs, Frame frame) {
        gl.disable(CULL_FACE);
        gl.enable(BLEND);
        gl.depthMask(false);
        gl.useProgram(programs.sprite);
        drawCopies(sprites, frame.sprites.size() / Frame.SPRITE_FLOATS);
        if (!frame.veil.isClear()) {
            gl.disable(DEPTH_TEST);
            gl.useProgram(programs.veil);
            drawCopies(screen, 1);
            gl.enable(DEPTH_TEST);
        }
        gl.depthMask(true);
        gl.disable(BLEND);
    }

    private void drawMeshes(WebGLProgram program, List<Mesh> list) {
        gl.useProgram(program);
        for (Mesh mesh : list) {
            drawCopies(uploaded(mesh), 1);
        }
    }

    private void drawLiquids(WebGLProgram program, List<Mesh> liquids) {
        gl.useProgram(program);
        for (Mesh mesh : liquids) {
            gl.vertexAttrib3f(SHIFT_LOCATION, mesh.shift.x, mesh.shift.y, mesh.shift.z);
            drawCopies(uploaded(mesh), 1);
        }
    }

    private void drawShapes(WebGLProgram program, ToIntFunction<Shape> copies) {
        gl.useProgram(program);
        shapes.forEach((shape, mesh) -> drawCopies(mesh, copies.applyAsInt(shape)));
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
