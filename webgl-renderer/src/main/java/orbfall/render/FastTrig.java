package orbfall.render;

/** Sines and cosines from a table, to four places. In a browser, those of {@code Math} are calls out of WebAssembly. */
public final class FastTrig {
    /** To a whole turn. It is a power of two. */
    private static final int STEPS = 512;

    private static final float STEPS_PER_RADIAN = (float) (STEPS / (2 * Math.PI));
    private static final float[] SINES = new float[STEPS + 1];

    static {
        for (int step = 0; step <= STEPS; step++) {
            SINES[step] = (float) Math.sin(step / STEPS_PER_RADIAN);
        }
    }

    private FastTrig() {}

    public static float sin(float radians) {
        return sineAt(radians * STEPS_PER_RADIAN);
    }

    public static float cos(float radians) {
        return sineAt(radians * STEPS_PER_RADIAN + STEPS / 4f);
    }

    private static float sineAt(float steps) {
        int whole = steps < 0 ? (int) steps - 1 : (int) steps;
        int step = whole & (STEPS - 1);
        return SINES[step] + (SINES[step + 1] - SINES[step]) * (steps - whole);
    }
}
