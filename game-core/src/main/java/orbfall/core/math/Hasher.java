package orbfall.core.math;

import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;

/** Folds values into 64 bits. It detects divergence; it is no defence against forgery. */
public final class Hasher {
    private static final String HEX_DIGITS = "0123456789abcdef";

    private long hash = 1;

    static long scramble(long bits) {
        long mixed = (bits ^ (bits >>> 30)) * 0xBF58476D1CE4E5B9L;
        mixed = (mixed ^ (mixed >>> 27)) * 0x94D049BB133111EBL;
        return mixed ^ (mixed >>> 31);
    }

    /** Starts again, so that one hasher can serve every tick. */
    public Hasher reset() {
        hash = 1;
        return this;
    }

    public Hasher add(long value) {
        hash = scramble(hash * 31 + value);
        return this;
    }

    public Hasher add(double value) {
        // Adding zero turns -0.0 into 0.0: the platforms disagree on the sign of a negated zero.
        return add(Double.doubleToRawLongBits(value + 0.0));
    }

    public Hasher add(boolean value) {
        return add(value ? 1 : 0);
    }

    public Hasher add(Vector3dc value) {
        return add(value.x()).add(value.y()).add(value.z());
    }

    public Hasher add(String value) {
        return add(value.hashCode());
    }

    public Hasher add(@Nullable Enum<?> value) {
        return add(value == null ? "" : value.name());
    }

    public long value() {
        return hash;
    }

    public String toHex() {
        StringBuilder hex = new StringBuilder();
        for (int shift = 60; shift >= 0; shift -= 4) {
            hex.append(HEX_DIGITS.charAt((int) (hash >>> shift) & 15));
        }
        return hex.toString();
    }
}
