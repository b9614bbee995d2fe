package orbfall.core.lua;

import org.luaj.vm2.LuaValue;

/**
 * The limits of one run. Whatever takes time or memory pays for it in steps first, so the one count bounds both. A
 * step is about one instruction.
 */
final class Meter {
    /** Of calls within calls. WebAssembly cannot catch a stack overflow. */
    static final int DEEPEST = 200;

    /** In bytes. */
    static final int LONGEST_STRING = 100_000;

    /** Of arguments or results at once. */
    static final int MOST_VALUES = 1000;

    /** For making a table, a string or a function. */
    static final int ALLOCATION = 4;

    private static final int BYTES_PER_STEP = 4;

    /** Tables that outlast a run have numbers below this. */
    private static final int FIRST_TABLE = 100;

    private int allowed = Integer.MAX_VALUE;
    private int left = allowed;
    private int depth;
    private int tables;

    void begin(int steps) {
        allowed = steps;
        left = steps;
        depth = 0;
        tables = FIRST_TABLE;
    }

    /** Returns the steps that were taken. What follows is free, until the next run begins. */
    int end() {
        int used = allowed - left;
        left = Integer.MAX_VALUE;
        return used;
    }

    void spend(int steps) {
        left -= steps;
        if (left < 0) {
            left = 0;
            throw new ScriptError(ScriptError.Kind.EXHAUSTION, LuaValue.EMPTYSTRING);
        }
    }

    /** Pays for reading so many bytes. */
    void scan(int bytes) {
        spend(bytes / BYTES_PER_STEP);
    }

    /** Pays for a new string of so many bytes. */
    void makeString(double bytes) {
        checkLength(bytes);
        spend(ALLOCATION + (int) bytes / BYTES_PER_STEP);
    }

    static void checkLength(double bytes) {
        if (bytes > LONGEST_STRING) {
            throw ScriptError.limit(LONGEST_STRING + " bytes in a string");
        }
    }

    /** Pays for passing on so many values. LuaJ may hold them as a chain, in which it looks for each from the start. */
    void passValues(double count) {
        if (count > MOST_VALUES) {
            throw ScriptError.limit(MOST_VALUES + " values at once");
        }
        spend((int) (count + count * count / 16));
    }

    /** Pays for a table, and gives it a number that stands in for its address. */
    int makeTable() {
        spend(ALLOCATION);
        return ++tables;
    }

    void enter() {
        if (depth == DEEPEST) {
            throw ScriptError.limit(DEEPEST + " calls within calls");
        }
        depth++;
    }

    void leave() {
        depth--;
    }

    int depth() {
        return depth;
    }
}
