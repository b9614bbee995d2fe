package orbfall.render.gl;

/** The ways of drawing, in the order of {@code src/main/js/pipelines.js}, which has their shaders and their state. */
final class Pipeline {
    static final int MESH_SHADOW = 0;
    static final int PART_SHADOW = 1;
    static final int MESH = 2;

    /** Parts, in one colour, where something hides them. */
    static final int SILHOUETTE = 3;

    static final int PART = 4;
    static final int LIQUID = 5;
    static final int BACKDROP = 6;
    static final int SKY = 7;
    static final int STARRY_SKY = 8;
    static final int SOFT_SPRITE = 9;
    static final int MARK_SPRITE = 10;

    static final int GHOST_DEPTH = 11;
    static final int GHOST = 12;
    static final int SCREEN_FADE = 13;

    private Pipeline() {}
}
