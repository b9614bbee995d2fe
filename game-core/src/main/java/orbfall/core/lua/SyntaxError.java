package orbfall.core.lua;

/** Why a source cannot be compiled. */
final class SyntaxError extends RuntimeException {
    private static final long serialVersionUID = 1L;

    /** The message is as {@code LuaEngine.Program} gives it. */
    SyntaxError(int line, String cause) {
        super(line + ":" + cause);
    }
}
