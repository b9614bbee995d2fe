package orbfall.render;

/** The soft, see-through things that are drawn last. Their pictures are worked out in {@code sprite.frag}. */
public enum Sprite {
    // These face the camera.
    GLOW(0, false),
    SPARK(1, false),
    PUFF(2, false),
    // These lie flat.
    SHADOW(3, false),
    RIPPLE(4, false),
    /** The trail of a swing, drawn as far as its progress has come. */
    SLASH(5, true),
    /** A strip that fills from its back with its progress. */
    WARNING(6, true),
    /** A disc that fills from its middle. */
    ROUND_WARNING(7, true),
    // This turns about its own length to face the camera.
    /** A shaft of light that widens and fades. Its progress is the sine of its slope. */
    BEAM(8, false),

    // These lie flat.
    /** The outline of a player's shape. Its progress is the shape's number. */
    MARKER(9, true),
    /** A ring that fills clockwise with its progress. */
    DIAL(10, true),

    // These face the camera.
    BUBBLE(11, true),
    /** A player's shape, which nothing hides. Its progress is the shape's number. */
    BADGE(12, true),
    /** A bright core in a dark rim, out to half its radius, and a glow beyond. */
    BULLET(13, true);

    /** The number by which the shaders know it. */
    final int code;

    /** Marks lie over the soft sprites, and have a costlier shader. */
    final boolean isMark;

    Sprite(int code, boolean isMark) {
        this.code = code;
        this.isMark = isMark;
    }
}
