package orbfall.render.gl;

import orbfall.render.InstanceBatches;

/**
 * Draws a frame's guests within the passes of a {@link Renderer}, which has set the target, the uniforms, the shadow
 * map, the depth test and the blending. It is called only when there are guests.
 */
public interface GuestRenderer {
    /** Draws nothing, and comes before the other passes of the same guests. */
    int POSE = -1;

    int SHADOWS = 0;
    int SILHOUETTES = 1;
    int OPAQUE = 2;
    int BLENDED = 3;
    int GHOST = 4;

    /** Tells the renderer of its draw calls, and leaves texture unit 0 active and as it was. */
    void drawGuests(InstanceBatches instances, int pass, Renderer renderer);
}
