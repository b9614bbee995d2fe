package orbfall.render;

/** Arithmetic on colours packed as 0xRRGGBB. */
public final class Colour {
    public static final int WHITE = 0xffffff;

    private static final float STEP = 1 / 255f;

    private Colour() {}

    public static float red(int colour) {
        return (colour >> 16 & 255) * STEP;
    }

    public static float green(int colour) {
        return (colour >> 8 & 255) * STEP;
    }

    public static float blue(int colour) {
        return (colour & 255) * STEP;
    }

    public static int mix(int from, int to, float share) {
        return pack(
                red(from) + (red(to) - red(from)) * share,
                green(from) + (green(to) - green(from)) * share,
                blue(from) + (blue(to) - blue(from)) * share);
    }

    public static int shade(int colour, float brightness) {
        return pack(red(colour) * brightness, green(colour) * brightness, blue(colour) * brightness);
    }

    /** The grey that is as bright. */
    public static int grey(int colour) {
        return shade(WHITE, 0.3f * red(colour) + 0.6f * green(colour) + 0.1f * blue(colour));
    }

    /** A share of the way to a tint, in a shade that is as light or as dark as the colour. */
    public static int tint(int colour, int tint, float share) {
        float lightness = red(grey(colour));
        int shaded = mix(shade(tint, Math.min(1, 2 * lightness)), WHITE, Math.max(0, 2 * lightness - 1.4f));
        return mix(colour, shaded, share);
    }

    private static int pack(float red, float green, float blue) {
        return channel(red) << 16 | channel(green) << 8 | channel(blue);
    }

    private static int channel(float value) {
        return Math.max(0, Math.min(255, (int) (value * 255 + 0.5f)));
    }
}
