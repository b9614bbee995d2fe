package orbfall.core.math;

/** A seeded generator (SplitMix64). {@code java.util.Random} differs between the JVM and WebAssembly. */
public final class Rng {
    private long state;

    public Rng(long seed) {
        state = seed;
    }

    /** All that decides the numbers to come. */
    public long state() {
        return state;
    }

    public void setState(long newState) {
        state = newState;
    }

    /** From 0, included, to 1, excluded. */
    public double next() {
        state += 0x9E3779B97F4A7C15L;
        return (Hasher.scramble(state) >>> 11) * 0x1.0p-53;
    }

    public double between(double low, double high) {
        return low + (high - low) * next();
    }

    public int below(int bound) {
        return (int) (next() * bound);
    }

    public boolean chance(double probability) {
        return next() < probability;
    }
}
