package orbfall.core.lua;

import java.util.function.IntUnaryOperator;
import org.luaj.vm2.LuaString;
import org.luaj.vm2.LuaValue;
import org.luaj.vm2.Varargs;

/** Lua's {@code string}. Letters are those of ASCII. */
final class StringLibrary {
    private StringLibrary() {}

    static void define(Library string) {
        string.define("len", given -> LuaValue.valueOf(given.string(1).m_length));
        string.define("sub", StringLibrary::substring);
        string.define("byte", StringLibrary::bytes);
        string.define("char", StringLibrary::characters);
        string.define("lower", given -> map(given, c -> c >= 'A' && c <= 'Z' ? c - 'A' + 'a' : c));
        string.define("upper", given -> map(given, c -> c >= 'a' && c <= 'z' ? c - 'a' + 'A' : c));
        string.define("rep", StringLibrary::repeat);
        string.define("reverse", StringLibrary::reverse);
        string.define("format", StringFormat::format);
        string.define("find", PatternFunctions::find);
        string.define("match", PatternFunctions::match);
        string.define("gmatch", PatternFunctions::matchAll);
        string.define("gsub", PatternFunctions::replace);
    }

    /** The offset at which Lua's position begins. One below 0 counts from the end. */
    static int startOf(int position, LuaString string) {
        return Math.max(0, position < 0 ? string.m_length + position : position - 1);
    }

    /** {@code to} is excluded. */
    static LuaString slice(Meter meter, LuaString string, int from, int to) {
        meter.makeString(to - from);
        return LuaString.valueOf(string.m_bytes, string.m_offset + from, to - from);
    }

    private static int endOf(int position, LuaString string) {
        return position < 0 ? string.m_length + position + 1 : Math.min(position, string.m_length);
    }

    private static Varargs substring(Arguments given) {
        LuaString string = given.string(1);
        int from = startOf(given.integer(2), string);
        int to = endOf(given.integer(3, -1), string);
        return from < to ? slice(given.meter(), string, from, to) : LuaValue.EMPTYSTRING;
    }

    private static Varargs bytes(Arguments given) {
        LuaString string = given.string(1);
        int first = given.integer(2, 1);
        int from = startOf(first, string);
        int to = endOf(given.integer(3, first), string);
        int count = to > from ? to - from : 0;
        given.meter().passValues(count);
        LuaValue[] codes = new LuaValue[count];
        for (int i = 0; i < count; i++) {
            codes[i] = LuaValue.valueOf(string.luaByte(from + i));
        }
        return LuaValue.varargsOf(codes);
    }

    private static Varargs characters(Arguments given) {
        ByteBuilder string = new ByteBuilder(given.meter());
        for (int i = 1, count = given.count(); i <= count; i++) {
            int code = given.integer(i);
            if (code < 0 || code > 255) {
                throw given.bad(i, "value out of range");
            }
            string.add(code);
        }
        return string.build();
    }

    private static Varargs map(Arguments given, IntUnaryOperator change) {
        LuaString string = given.string(1);
        ByteBuilder changed = new ByteBuilder(given.meter());
        for (int i = 0; i < string.m_length; i++) {
            changed.add(change.applyAsInt(string.luaByte(i)));
        }
        return changed.build();
    }

    private static Varargs reverse(Arguments given) {
        LuaString string = given.string(1);
        ByteBuilder reversed = new ByteBuilder(given.meter());
        for (int i = string.m_length - 1; i >= 0; i--) {
            reversed.add(string.luaByte(i));
        }
        return reversed.build();
    }

    private static Varargs repeat(Arguments given) {
        LuaString string = given.string(1);
        LuaString separator = given.has(3) ? given.string(3) : LuaValue.EMPTYSTRING;
        int times = string.m_length + separator.m_length == 0 ? 0 : given.integer(2);
        Meter.checkLength((double) times * (string.m_length + separator.m_length) - separator.m_length);
        ByteBuilder repeated = new ByteBuilder(given.meter());
        for (int i = 1; i <= times; i++) {
            repeated.add(string);
            if (i < times && separator.m_length > 0) {
                repeated.add(separator);
            }
        }
        return repeated.build();
    }
}
