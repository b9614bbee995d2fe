package orbfall.core.presentation;

/** The contrast of two colours, as WCAG defines it. */
final class Contrast {
    /** What WCAG asks of text. */
    static final double READABLE = 4.5;

    private Contrast() {}

    /** From 1 to 21. Each colour is 0xRRGGBB. */
    static double between(int one, int other) {
        double ratio = (luminance(one) + 0.05) / (luminance(other) + 0.05);
        return Math.max(ratio, 1 / ratio);
    }

    private static double luminance(int colour) {
        return 0.2126 * linear(colour >> 16) + 0.7152 * linear(colour >> 8 & 0xff) + 0.0722 * linear(colour & 0xff);
    }

    private static double linear(int channel) {
        double share = channel / 255.0;
        if (share <= 0.04045) {
            return share / 12.92;
        }
        // The base to the power of 2.4. The core has no pow, whose last bits differ between platforms.
        double base = (share + 0.055) / 1.055;
        return base * base * fifthRoot(base * base);
    }

    /** By Newton's method, for a number from 0.008 to 1. */
    private static double fifthRoot(double number) {
        double root = 1;
        for (int i = 0; i < 12; i++) {
            root = (4 * root + number / (root * root * root * root)) / 5;
        }
        return root;
    }
}
