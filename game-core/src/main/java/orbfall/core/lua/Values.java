package orbfall.core.lua;

import org.luaj.vm2.LuaClosure;
import org.luaj.vm2.LuaNumber;
import org.luaj.vm2.LuaString;
import org.luaj.vm2.LuaValue;

/** Lua's conversions. LuaJ's own go through the platform's numerals and addresses. */
final class Values {
    private Values() {}

    /** Unlike LuaJ's {@code isnumber}, it is false for a string of digits. */
    static boolean isNumber(LuaValue value) {
        return value instanceof LuaNumber;
    }

    static boolean isStringOrNumber(LuaValue value) {
        return value instanceof LuaString || value instanceof LuaNumber;
    }

    static boolean areSame(Meter meter, LuaValue one, LuaValue other) {
        if (one instanceof LuaString string) {
            meter.spend(string.m_length / 16);
        }
        return one.raweq(other);
    }

    /** Nil unless it is a number, or a string that spells one. */
    static LuaValue toNumber(Meter meter, LuaValue value) {
        if (value instanceof LuaString string) {
            meter.spend(string.m_length);
            double number = NumberParser.parse(meter, Strings.toJava(string));
            return Double.isNaN(number) ? LuaValue.NIL : LuaValue.valueOf(number);
        }
        return isNumber(value) ? value : LuaValue.NIL;
    }

    /** As {@code tostring} has it, but for any metamethod. */
    static LuaString toString(Meter meter, LuaValue value) {
        if (value instanceof LuaString string) {
            return string;
        }
        meter.spend(2 * Meter.ALLOCATION);
        return Strings.toLua(
                switch (value.type()) {
                    case LuaValue.TNUMBER -> NumberFormatter.usual(meter, value.todouble());
                    case LuaValue.TBOOLEAN -> value.toboolean() ? "true" : "false";
                    case LuaValue.TTABLE -> "table: " + ((Table) value).number;
                    case LuaValue.TFUNCTION ->
                        value instanceof LuaClosure closure
                                ? "function: line " + closure.p.linedefined
                                : "function: built-in";
                    default -> "nil";
                });
    }

    static LuaString describe(Meter meter, LuaValue value) {
        LuaValue handler = handlerOf(value, LuaValue.TOSTRING);
        LuaValue shown = handler.isnil() ? value : handler.call(value);
        if (!handler.isnil() && !isStringOrNumber(shown)) {
            throw ScriptError.of("'__tostring' must return a string");
        }
        return toString(meter, shown);
    }

    /** Only a table has metamethods. LuaJ's for the other types are shared by all its users in a JVM. */
    static LuaValue handlerOf(LuaValue value, LuaValue event) {
        return value.istable() ? value.metatag(event) : LuaValue.NIL;
    }

    /** The first operand's metamethod, or else the second's. */
    static LuaValue handlerOf(LuaValue left, LuaValue right, LuaValue event) {
        LuaValue handler = handlerOf(left, event);
        return handler.isnil() ? handlerOf(right, event) : handler;
    }

    static boolean isLess(Meter meter, LuaValue left, LuaValue right, boolean orEqual) {
        if (isNumber(left) && isNumber(right)) {
            return orEqual ? left.todouble() <= right.todouble() : left.todouble() < right.todouble();
        } else if (left instanceof LuaString one && right instanceof LuaString other) {
            return compare(meter, one, other) < (orEqual ? 1 : 0);
        }
        LuaValue handler = handlerOf(left, right, orEqual ? LuaValue.LE : LuaValue.LT);
        if (!handler.isnil()) {
            return handler.call(left, right).toboolean();
        } else if (orEqual && !handlerOf(left, right, LuaValue.LT).isnil()) {
            return !isLess(meter, right, left, false);
        }
        throw ScriptError.of("attempt to compare " + left.typename() + " with " + right.typename());
    }

    private static int compare(Meter meter, LuaString one, LuaString other) {
        int shared = Math.min(one.m_length, other.m_length);
        meter.scan(shared);
        for (int i = 0; i < shared; i++) {
            if (one.luaByte(i) != other.luaByte(i)) {
                return one.luaByte(i) - other.luaByte(i);
            }
        }
        return one.m_length - other.m_length;
    }
}
