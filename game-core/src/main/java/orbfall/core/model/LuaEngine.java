package orbfall.core.model;

/**
 * The Lua interpreter, as the rules see it. In a browser it is a WebAssembly module of its own, so only numbers and
 * text pass between the two.
 */
public interface LuaEngine {
    /** Never throws: a source that is wrong gives a program with a {@link Program#syntaxError}. */
    Program compile(String name, String source);

    /** A script that has been compiled. It keeps nothing from one run to the next. */
    interface Program {
        /** Its line from 1, a colon and the cause; or empty if there is none. */
        String syntaxError();

        /**
         * Runs it, and returns the steps of work that it took. It tells the port if it fails.
         *
         * @param arguments as JSON
         * @param steps the most that it may take
         */
        int run(LuaPort port, String arguments, int steps, int tick, boolean hasSelf);
    }
}
