package orbfall.render;

/** How much detail a frame is drawn with. */
public enum Quality {
    /** Only the land casts shadows, so they are seldom drawn again. Figures have fewer triangles too. */
    LOW(1024),
    /** With hard shadows, and fewer triangles in the scenery. */
    MEDIUM(1024),
    HIGH(2048);

    public final int shadowMapSize;

    Quality(int shadowMapSize) {
        this.shadowMapSize = shadowMapSize;
    }
}
