package orbfall.render.gl;

import orbfall.render.FloatList;

/** Gathers draws, so that one call hands them all to JavaScript. */
final class DrawList {
    /** A pipeline, a mesh, its first index and how many, its first instance and how many. */
    private static final int DRAW_FLOATS = 6;

    // Since the frame began.
    int drawCalls;
    int triangles;

    private final GraphicsDevice device;
    private final Staging staging;
    private final FloatList waiting = new FloatList();

    DrawList(GraphicsDevice device, Staging staging) {
        this.device = device;
        this.staging = staging;
    }

    /** It also drops the draws of a frame that a fault has cut short. */
    void beginFrame() {
        waiting.clear();
        drawCalls = 0;
        triangles = 0;
    }

    void add(int pipeline, GpuMesh mesh) {
        addCopies(pipeline, mesh, 0, 1);
    }

    /** Adds the triangles from one index up to another. */
    void addPart(int pipeline, GpuMesh mesh, int from, int to) {
        add(pipeline, mesh.id(), from, to - from, 0, 1);
    }

    /** {@code firstInstance} counts floats, in {@link FrameData}'s instances. */
    void addCopies(int pipeline, GpuMesh mesh, int firstInstance, int copies) {
        add(pipeline, mesh.id(), 0, mesh.source().indexCount(), firstInstance, copies);
    }

    /** Call before anything else is asked of the device that the waiting draws depend on. */
    void submit() {
        if (waiting.size() > 0) {
            staging.put(0, waiting);
            device.draw(waiting.size() / DRAW_FLOATS);
            waiting.clear();
        }
    }

    private void add(int pipeline, int mesh, int firstIndex, int indexCount, int firstInstance, int copies) {
        if (indexCount > 0 && copies > 0) {
            waiting.add(pipeline, mesh, firstIndex, indexCount).add(firstInstance, copies);
            drawCalls++;
            triangles += indexCount / 3 * copies;
        }
    }
}
