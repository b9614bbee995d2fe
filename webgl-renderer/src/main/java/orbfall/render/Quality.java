package orbfall.render;

/** How much work each pixel may take. */
public enum Quality {
    LOW(1024),
    /** With soft shadows. */
    HIGH(2048);

    public final int shadowMapSize;

    Quality(int shadowMapSize) {
        this.shadowMapSize = shadowMapSize;
    }
}
