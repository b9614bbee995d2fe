package orbfall.core.math;

import org.joml.Vector3dc;

/** Small functions of plain numbers. */
public final class Scalars {
    private Scalars() {}

    public static double clamp(double value, double low, double high) {
        return Math.max(low, Math.min(high, value));
    }

    public static int clamp(int value, int low, int high) {
        return Math.max(low, Math.min(high, value));
    }

    public static int floor(double value) {
        return (int) Math.floor(value);
    }

    /** Halves round up. {@code Math.round} differs between the JVM and WebAssembly. */
    public static int round(double value) {
        return floor(value + 0.5);
    }

    public static double length(double x, double z) {
        return Math.sqrt(x * x + z * z);
    }

    /** The distance between two points as seen from above. */
    public static double flatDistance(Vector3dc a, Vector3dc b) {
        return length(a.x() - b.x(), a.z() - b.z());
    }

    /** Moves a value toward a target by at most {@code step}. */
    public static double approach(double value, double target, double step) {
        return value + clamp(target - value, -step, step);
    }

    /** Bends a share from 0 to 1 so that it starts and ends gently. */
    public static double ease(double share) {
        return share * share * (3 - 2 * share);
    }

    /** Rises gently from 0 to 1 and falls back, as a share goes from 0 to 1. */
    public static double swell(double share) {
        return ease(1 - Math.abs(1 - 2 * share));
    }

    /** The sine of an angle in degrees, to nine places. {@code Math.sin} differs between the JVM and WebAssembly. */
    public static double sine(double degrees) {
        double turns = (degrees + 90) / 360;
        // Folded into the quarter turns on each side of 0, where the series is short.
        double x = (0.5 - Math.abs(2 * (turns - Math.floor(turns)) - 1)) * Math.PI;
        double sum = 1;
        for (int power = 15; power > 1; power -= 2) {
            sum = 1 - sum * x * x / (power * (power - 1));
        }
        return x * sum;
    }

    /** The part after the point, from 0 to 1: how far through its cycle a count of turns is. */
    public static float fraction(double turns) {
        return (float) (turns - Math.floor(turns));
    }
}
