package orbfall.render;

/** Sines and cosines to five places. In a browser, those of {@code Math} are calls out of WebAssembly. */
public final class FastTrig {
    private static final float PI = (float) Math.PI;
    private static final float TURNS_PER_RADIAN = 1 / (2 * PI);

    private FastTrig() {}

    public static float sin(float radians) {
        return cos(radians - PI / 2);
    }

    public static float cos(float radians) {
        float turns = radians * TURNS_PER_RADIAN;
        // The angle within a quarter turn of 0 that has this cosine as its sine, for which the series is short.
        float x = (float) (2 * Math.abs(turns - Math.floor(turns) - 0.5) - 0.5) * PI;
        float square = x * x;
        return x * (1 + square * (-1f / 6 + square * (1f / 120 + square * (-1f / 5040 + square * (1f / 362_880)))));
    }
}
