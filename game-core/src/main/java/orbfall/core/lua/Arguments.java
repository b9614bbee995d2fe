package orbfall.core.lua;

import org.luaj.vm2.LuaString;
import org.luaj.vm2.LuaValue;
import org.luaj.vm2.Varargs;

/** What a built-in function was given. Each is numbered from 1, and one of the wrong type is an error. */
record Arguments(Meter meter, String function, Varargs values) {
    /** Far past any length, and small enough that a sum of two does not overflow. */
    private static final int FARTHEST_INDEX = 1_000_000_000;

    int count() {
        return values.narg();
    }

    LuaValue get(int index) {
        return values.arg(index);
    }

    boolean has(int index) {
        return !get(index).isnil();
    }

    /** It may be nil, but not left out. */
    LuaValue any(int index) {
        if (index > count()) {
            throw bad(index, "value expected");
        }
        return get(index);
    }

    double number(int index) {
        LuaValue number = Values.toNumber(meter, get(index));
        if (number.isnil()) {
            throw expected(index, "number");
        }
        return number.todouble();
    }

    double number(int index, double fallback) {
        return has(index) ? number(index) : fallback;
    }

    int integer(int index) {
        return (int) Math.max(-FARTHEST_INDEX, Math.min(FARTHEST_INDEX, number(index)));
    }

    int integer(int index, int fallback) {
        return has(index) ? integer(index) : fallback;
    }

    LuaString string(int index) {
        if (!Values.isStringOrNumber(get(index))) {
            throw expected(index, "string");
        }
        return Values.toString(meter, get(index));
    }

    String text(int index) {
        LuaString string = string(index);
        meter.spend(string.m_length);
        return Strings.toJava(string);
    }

    Table table(int index) {
        if (get(index) instanceof Table table) {
            return table;
        }
        throw expected(index, "table");
    }

    LuaValue function(int index) {
        if (!get(index).isfunction()) {
            throw expected(index, "function");
        }
        return get(index);
    }

    ScriptError expected(int index, String what) {
        return bad(
                index,
                what + " expected, got "
                        + (index > count() ? "no value" : get(index).typename()));
    }

    ScriptError bad(int index, String cause) {
        return ScriptError.of("bad argument #" + index + " to '" + function + "' (" + cause + ")");
    }
}
