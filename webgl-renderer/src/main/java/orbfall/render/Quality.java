package orbfall.render;

/** How much work a frame may take. */
public enum Quality {
    LOW(1024, 1),
    HIGH(2048, 2);

    public final int shadowMapSize;

    /** The most device pixels that are drawn for each CSS pixel. */
    public final int mostPixelRatio;

    Quality(int shadowMapSize, int mostPixelRatio) {
        this.shadowMapSize = shadowMapSize;
        this.mostPixelRatio = mostPixelRatio;
    }
}
