package orbfall.render.gl;

import static orbfall.render.gl.FrameData.SHAPES;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import orbfall.render.Frame;
import orbfall.render.InstanceBatches;
import orbfall.render.Mesh;
import orbfall.render.MeshSections;
import orbfall.render.Quality;
import orbfall.render.Shape;
import org.joml.FrustumIntersection;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/** Draws frames. All it holds can be made again from a frame, so after a lost context a new one takes over. */
public final class Renderer {
    /** The most draw calls for one mesh. The last one draws all the remaining sections, in view or not. */
    private static final int MOST_DRAWS_A_MESH = 10;

    /** The sky is cut into bands, so that its colour need not be worked out for each pixel. */
    private static final int SKY_BANDS = 16;

    private final GraphicsDevice device;
    private final Staging staging;
    private final DrawList draws;
    private final FrameData data;
    private final GuestRenderer guests;
    private final Map<Mesh, GpuMesh> meshes = new LinkedHashMap<>();
    private final GpuMesh screen;
    private final GpuMesh spriteSquare;
    private final GpuMesh markSquare;
    private final Vector3f liquidShift = new Vector3f();

    /** In the order of {@link FrameData#SHAPES}. */
    private final List<GpuMesh> shapes = new ArrayList<>();

    private @Nullable Quality quality;
    private ShadowMap shadows = new ShadowMap(0);

    /** Meshes are discarded as others take their place, so only then is it worth looking for them. */
    private boolean hasNewMeshes;

    public Renderer(GraphicsDevice device, GuestRenderer guests) {
        this.device = device;
        this.guests = guests;
        staging = new Staging(device);
        draws = new DrawList(device, staging);
        data = new FrameData(device, staging);
        screen = GpuMesh.upload(bands(SKY_BANDS), device, staging);
        spriteSquare = GpuMesh.upload(bands(1), device, staging);
        markSquare = GpuMesh.upload(bands(1), device, staging);
    }

    public void draw(Frame frame, int width, int height) {
        if (frame.quality != quality) {
            setQuality(frame.quality);
        }
        draws.beginFrame();
        shadows.aim(frame);
        data.upload(frame, shadows, width, height);
        poseGuests(frame.instances);
        if (frame.quality != Quality.LOW || !shadows.shows(frame.solids)) {
            drawShadows(frame);
        }
        device.beginPicture(width, height);
        drawOpaque(frame);
        drawSeeThrough(frame);
        draws.submit();
        if (hasNewMeshes) {
            deleteDiscardedMeshes();
        }
    }

    /** The number of draw calls in the last frame. */
    public int drawCalls() {
        return draws.drawCalls;
    }

    public int triangles() {
        return draws.triangles;
    }

    /** Adds a guest renderer's work to the frame's counts. */
    public void count(int moreDrawCalls, int moreTriangles) {
        draws.drawCalls += moreDrawCalls;
        draws.triangles += moreTriangles;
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

    private void setQuality(Quality wanted) {
        quality = wanted;
        device.setQuality(wanted.shadowMapSize, wanted == Quality.HIGH);
        shadows = new ShadowMap(wanted.shadowMapSize);
        shapes.clear();
        for (Shape shape : SHAPES) {
            shapes.add(uploaded(wanted == Quality.LOW ? shape.coarseMesh(1) : shape.mesh()));
        }
    }

    private void drawShadows(Frame frame) {
        shadows.noteDrawn(frame.solids);
        device.beginShadows();
        drawMeshes(Pipeline.MESH_SHADOW, frame.solids, shadows.frustum);
        if (frame.quality != Quality.LOW) {
            drawParts(Pipeline.PART_SHADOW, frame.instances, data.partsAt, GuestRenderer.SHADOWS);
        }
        draws.submit();
    }

    /** Near things first, so that the depth test spares the shading of what they hide. */
    private void drawOpaque(Frame frame) {
        drawMeshes(Pipeline.MESH, frame.solids, frame.camera.frustum);
        drawParts(Pipeline.SILHOUETTE, frame.instances, data.partsAt, GuestRenderer.SILHOUETTES);
        drawParts(Pipeline.PART, frame.instances, data.partsAt, GuestRenderer.OPAQUE);
        drawLiquids(frame.liquids);
        drawMeshes(Pipeline.BACKDROP, frame.backdrops, frame.camera.frustum);
        draws.add(frame.atmosphere.stars() > 0 ? Pipeline.STARRY_SKY : Pipeline.SKY, screen);
    }

    private void drawSeeThrough(Frame frame) {
        drawGuests(Pipeline.SOFT_SPRITE, frame.instances, GuestRenderer.BLENDED);
        draws.addCopies(Pipeline.SOFT_SPRITE, spriteSquare, data.spritesAt, frame.sprites.size() / Frame.SPRITE_FLOATS);
        draws.addCopies(Pipeline.MARK_SPRITE, markSquare, data.marksAt, frame.marks.size() / Frame.SPRITE_FLOATS);
        if (frame.ghost != null && frame.ghostOpacity > 0) {
            drawGhost(frame.ghost, frame.ghostOpacity);
        }
        if (!frame.screenFade.isClear()) {
            draws.add(Pipeline.SCREEN_FADE, screen);
        }
    }

    /** Its depth is drawn first, so that only its nearest surface is blended, and no part shows through another. */
    private void drawGhost(InstanceBatches parts, float opacity) {
        poseGuests(parts);
        device.setGhostOpacity(opacity);
        drawParts(Pipeline.GHOST_DEPTH, parts, data.ghostAt, GuestRenderer.GHOST);
        drawParts(Pipeline.GHOST, parts, data.ghostAt, GuestRenderer.GHOST);
    }

    private void drawMeshes(int pipeline, List<Mesh> list, FrustumIntersection view) {
        for (int i = 0; i < list.size(); i++) {
            drawSections(pipeline, uploaded(list.get(i)), view);
        }
    }

    /** Draws the sections that are in view, with one call for each unbroken run of them. */
    private void drawSections(int pipeline, GpuMesh mesh, FrustumIntersection view) {
        MeshSections sections = mesh.source().sections;
        int drawsLeft = MOST_DRAWS_A_MESH;
        for (int first = 0; first < sections.count(); first++) {
            if (sections.isSeen(first, view)) {
                int end = --drawsLeft == 0 ? sections.count() : first + 1;
                while (end < sections.count() && sections.isSeen(end, view)) {
                    end++;
                }
                draws.addPart(pipeline, mesh, sections.start(first), sections.start(end));
                first = end;
            }
        }
    }

    private void drawLiquids(List<Mesh> liquids) {
        for (int i = 0; i < liquids.size(); i++) {
            Mesh mesh = liquids.get(i);
            if (!mesh.shift.equals(liquidShift, 0)) {
                draws.submit();
                liquidShift.set(mesh.shift);
                device.setLiquidShift(liquidShift.x, liquidShift.y, liquidShift.z);
            }
            if (mesh.indexCount() > 0) {
                draws.add(Pipeline.LIQUID, uploaded(mesh));
            }
        }
    }

    private void drawParts(int pipeline, InstanceBatches parts, int[] places, int guestPass) {
        for (int i = 0; i < places.length; i++) {
            Shape shape = SHAPES.get(i);
            int copies = pipeline == Pipeline.SILHOUETTE ? parts.featuredCount(shape) : parts.count(shape);
            draws.addCopies(pipeline, shapes.get(i), places[i], copies);
        }
        drawGuests(pipeline, parts, guestPass);
    }

    private void poseGuests(InstanceBatches instances) {
        if (!instances.guests.isEmpty()) {
            guests.drawGuests(instances, GuestRenderer.POSE, this);
        }
    }

    private void drawGuests(int pipeline, InstanceBatches instances, int pass) {
        if (!instances.guests.isEmpty()) {
            draws.submit();
            device.takeStateOf(pipeline);
            guests.drawGuests(instances, pass, this);
        }
    }

    private GpuMesh uploaded(Mesh mesh) {
        GpuMesh known = meshes.get(mesh);
        if (known == null) {
            hasNewMeshes = true;
            known = GpuMesh.upload(mesh, device, staging);
            meshes.put(mesh, known);
        }
        return known;
    }

    private void deleteDiscardedMeshes() {
        hasNewMeshes = false;
        for (GpuMesh mesh : List.copyOf(meshes.values())) {
            if (mesh.source().isDiscarded()) {
                meshes.remove(mesh.source());
                device.deleteMesh(mesh.id());
            }
        }
    }
}
