package orbfall.render;

/** The soft, see-through things that are drawn last. Their pictures are worked out in {@code sprite.frag}. */
public enum Sprite {
    // These face the camera.
    GLOW(0),
    SPARK(1),
    PUFF(2),
    // These lie flat.
    SHADOW(3),
    RIPPLE(4),
    /** The trail of a swing, drawn as far as its progress has come. */
    SLASH(5),
    /** A strip that fills from its back with its progress. */
    WARNING(6),
    /** A disc that fills from its middle. */
    ROUND_WARNING(7),
    // This turns about its own length to face the camera.
    /** A shaft of light that widens and fades. Its progress is the sine of its slope. */
    BEAM(8),

    // These lie flat.
    /** The outline of a player's shape. Its progress is the shape's number. */
    MARKER(9),
    /** A ring that fills clockwise with its progress. */
    DIAL(10),

    // These face the camera.
    BUBBLE(11),
    /** A player's shape, which nothing hides. Its progress is the shape's number. */
    BADGE(12),
    /** A bright core in a dark rim, out to half its radius, and a glow beyond. */
    BULLET(13);

    /** The number by which the shaders know it. */
    final int code;

    Sprite(int code) {
        this.code = code;
    }
}
