package orbfall.core.lua;

import static org.luaj.vm2.LuaValue.NIL;
import static org.luaj.vm2.LuaValue.NONE;

import org.luaj.vm2.LuaString;
import org.luaj.vm2.LuaValue;
import org.luaj.vm2.Varargs;

/** Lua's {@code table}. */
final class TableLibrary {
    private TableLibrary() {}

    static void define(Library table) {
        table.define("insert", TableLibrary::insert);
        table.define("remove", TableLibrary::remove);
        table.define("concat", TableLibrary::concatenate);
        table.define("pack", TableLibrary::pack);
        table.define("unpack", TableLibrary::unpack);
        table.define("sort", TableLibrary::sort);
    }

    private static Varargs insert(Arguments given) {
        Table list = given.table(1);
        int end = list.rawlen() + 1;
        if (given.count() != 2 && given.count() != 3) {
            throw ScriptError.of("wrong number of arguments to 'insert'");
        }
        int place = given.count() == 2 ? end : given.integer(2);
        if (place < 1 || place > end) {
            throw given.bad(2, "position out of bounds");
        }
        given.meter().spend(end - place);
        for (int i = end; i > place; i--) {
            list.rawset(i, list.rawget(i - 1));
        }
        list.rawset(place, given.get(given.count()));
        return NONE;
    }

    private static Varargs remove(Arguments given) {
        Table list = given.table(1);
        int length = list.rawlen();
        int place = given.integer(2, length);
        if (place != length && (place < 1 || place > length + 1)) {
            throw given.bad(2, "position out of bounds");
        }
        LuaValue removed = list.rawget(place);
        given.meter().spend(Math.max(0, length - place));
        for (; place < length; place++) {
            list.rawset(place, list.rawget(place + 1));
        }
        list.rawset(place, NIL);
        return removed;
    }

    private static Varargs concatenate(Arguments given) {
        Table list = given.table(1);
        LuaString separator = given.has(2) ? given.string(2) : LuaValue.EMPTYSTRING;
        int last = given.integer(4, list.rawlen());
        ByteBuilder joined = new ByteBuilder(given.meter());
        for (int i = given.integer(3, 1); i <= last; i++) {
            LuaValue item = list.rawget(i);
            if (!Values.isStringOrNumber(item)) {
                throw ScriptError.of("invalid value (at index " + i + ") in table for 'concat'");
            }
            joined.add(Values.toString(given.meter(), item)).add(i < last ? separator : LuaValue.EMPTYSTRING);
        }
        return joined.build();
    }

    private static Varargs pack(Arguments given) {
        Table list = new Table(given.meter());
        int count = given.count();
        list.presize(count);
        for (int i = 1; i <= count; i++) {
            list.rawset(i, given.get(i));
        }
        list.put("n", LuaValue.valueOf(count));
        return list;
    }

    private static Varargs unpack(Arguments given) {
        Table list = given.table(1);
        int first = given.integer(2, 1);
        int count = Math.max(0, given.integer(3, list.rawlen()) - first + 1);
        given.meter().passValues(count);
        LuaValue[] items = new LuaValue[count];
        for (int i = 0; i < count; i++) {
            items[i] = list.rawget(first + i);
        }
        return LuaValue.varargsOf(items);
    }

    /** A merge sort of a copy: it is stable, and ends whatever the comparison answers or does to the list. */
    private static Varargs sort(Arguments given) {
        Table list = given.table(1);
        LuaValue comparison = given.has(2) ? given.function(2) : NIL;
        int length = list.rawlen();
        given.meter().spend(2 * length);
        LuaValue[] from = new LuaValue[length];
        LuaValue[] to = new LuaValue[length];
        for (int i = 0; i < length; i++) {
            from[i] = list.rawget(i + 1);
        }
        for (int width = 1; width < length; width *= 2) {
            for (int start = 0; start < length; start += 2 * width) {
                merge(given.meter(), comparison, from, to, start, width);
            }
            LuaValue[] merged = to;
            to = from;
            from = merged;
        }
        for (int i = 0; i < length; i++) {
            list.rawset(i + 1, from[i]);
        }
        return NONE;
    }

    /** Merges the two sorted runs of a width that begin at {@code start}. */
    private static void merge(Meter meter, LuaValue comparison, LuaValue[] from, LuaValue[] to, int start, int width) {
        int middle = Math.min(start + width, from.length);
        int end = Math.min(middle + width, from.length);
        int left = start;
        int right = middle;
        for (int i = start; i < end; i++) {
            meter.spend(2);
            boolean takesRight =
                    left == middle || (right < end && precedes(meter, comparison, from[right], from[left]));
            to[i] = takesRight ? from[right++] : from[left++];
        }
    }

    private static boolean precedes(Meter meter, LuaValue comparison, LuaValue one, LuaValue other) {
        return comparison.isnil()
                ? Values.isLess(meter, one, other, false)
                : comparison.call(one, other).toboolean();
    }
}
