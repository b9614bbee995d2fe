package orbfall.core.lua;

import org.luaj.vm2.LuaError;
import org.luaj.vm2.LuaValue;

/** What ends a script, unless a {@code pcall} catches it. */
final class ScriptError extends LuaError {
    private static final long serialVersionUID = 1L;

    enum Kind {
        /** Text, before which {@code pcall} puts the script's name and line. */
        MESSAGE,
        /** Whatever the script gave to {@code error}, to be caught as it is. */
        VALUE,
        /** A limit of depth or size, which nothing catches. */
        LIMIT,
        /** The limit of steps, which nothing catches. */
        EXHAUSTION
    }

    final Kind kind;
    final transient LuaValue value;

    ScriptError(Kind kind, LuaValue value) {
        super("");
        this.kind = kind;
        this.value = value;
        // With this set, LuaJ leaves the error as it is.
        traceback = "";
    }

    static ScriptError of(String message) {
        return new ScriptError(Kind.MESSAGE, Strings.toLua(message));
    }

    static ScriptError limit(String what) {
        return new ScriptError(Kind.LIMIT, Strings.toLua("it passed the limit of " + what));
    }

    /** LuaJ's own errors begin with "?:" and a line, once they have left a function. */
    static ScriptError from(LuaError error) {
        if (error instanceof ScriptError own) {
            return own;
        }
        String message = error.getMessage();
        if (error.getCause() != null || message == null) {
            return new ScriptError(Kind.LIMIT, Strings.toLua(Sandbox.INTERNAL_ERROR));
        }
        return of(message.substring(message.startsWith("?:") ? message.indexOf(' ') : 0)
                .trim());
    }

    boolean canBeCaught() {
        return kind == Kind.MESSAGE || kind == Kind.VALUE;
    }
}
