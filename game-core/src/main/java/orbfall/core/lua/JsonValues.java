package orbfall.core.lua;

import java.util.List;
import java.util.Map;
import orbfall.core.json.Json;
import orbfall.core.json.JsonParser;
import orbfall.core.json.Problems;
import org.jspecify.annotations.Nullable;
import org.luaj.vm2.LuaString;
import org.luaj.vm2.LuaValue;
import org.luaj.vm2.Varargs;

/** Converts between Lua's values and JSON. */
final class JsonValues {
    /** In characters, of what a script gives to one of the game's functions. */
    static final int LONGEST = 2000;

    private static final int DEEPEST = 8;

    /** Steps for each character, which is written here and read by the game. */
    private static final int CHARACTER = 2;

    private JsonValues() {}

    /** As maps, lists, strings, doubles, booleans and nulls. */
    static @Nullable Object parse(String json) {
        Json value = JsonParser.parse(json, new Problems("")).json();
        return Json.object().put("", value).toMap().get("");
    }

    /** Takes what {@link #parse} gave. The parser has bounded its depth. */
    static LuaValue toLua(Meter meter, @Nullable Object value) {
        if (value instanceof Map<?, ?> members) {
            Table table = new Table(meter);
            members.forEach((name, member) -> table.rawset(toLua(meter, name), toLua(meter, member)));
            return table;
        } else if (value instanceof List<?> items) {
            Table list = new Table(meter);
            for (int i = 0; i < items.size(); i++) {
                list.rawset(i + 1, toLua(meter, items.get(i)));
            }
            return list;
        } else if (value instanceof String text) {
            meter.makeString(text.length());
            return Strings.toLua(text);
        }
        meter.spend(1);
        if (value instanceof Double number) {
            return LuaValue.valueOf(number.doubleValue());
        }
        return value instanceof Boolean flag ? LuaValue.valueOf(flag.booleanValue()) : LuaValue.NIL;
    }

    /** An entity is written as its id. A table is a list if it is empty or has a first item. */
    static String write(Meter meter, LuaValue value) {
        StringBuilder json = new StringBuilder();
        write(meter, value, json, 0);
        checkLength(json.length());
        meter.spend(CHARACTER * json.length());
        return json.toString();
    }

    private static void write(Meter meter, LuaValue value, StringBuilder json, int depth) {
        checkLength(json.length());
        meter.spend(Meter.ALLOCATION);
        if (value instanceof EntityTable entity) {
            write(meter, entity.id(), json, depth);
        } else if (value instanceof Table table) {
            writeTable(table, json, depth);
        } else if (value instanceof LuaString string) {
            checkLength(string.m_length);
            meter.spend(string.m_length);
            json.append(Json.of(Strings.toJava(string)));
        } else if (value.isfunction()) {
            throw ScriptError.of("the game cannot take a function");
        } else if (Values.isNumber(value)) {
            json.append(numeral(value.todouble()));
        } else {
            json.append(value.isnil() ? "null" : value.toboolean() ? "true" : "false");
        }
    }

    private static void writeTable(Table table, StringBuilder json, int depth) {
        if (depth == DEEPEST) {
            throw ScriptError.limit(DEEPEST + " tables within tables");
        }
        Varargs entry = table.next(LuaValue.NIL);
        boolean isList = table.rawlen() > 0 || entry.arg1().isnil();
        json.append(isList ? '[' : '{');
        for (int count = 1; !entry.arg1().isnil(); count++) {
            LuaValue key = entry.arg1();
            if (isList ? !key.raweq(count) : !(key instanceof LuaString)) {
                throw ScriptError.of("the game takes a table of names, or a list with no gaps");
            }
            json.append(count > 1 ? "," : "");
            if (!isList) {
                write(table.meter, key, json, depth);
                json.append(':');
            }
            write(table.meter, entry.arg(2), json, depth + 1);
            entry = table.next(key);
        }
        json.append(isList ? ']' : '}');
    }

    /** With nine decimal places: the game holds no number past a million, and a velocity needs more than six. */
    private static String numeral(double number) {
        if (!Double.isFinite(number)) {
            throw ScriptError.of("the game cannot take " + (Double.isNaN(number) ? "NaN" : "an infinite number"));
        }
        boolean isWhole = number == Math.floor(number) || Math.abs(number) > 1e9;
        return isWhole ? Long.toString((long) number) : (long) Math.floor(number * 1e9 + 0.5) + "e-9";
    }

    private static void checkLength(int length) {
        if (length > LONGEST) {
            throw ScriptError.limit(LONGEST + " characters given to the game at once");
        }
    }
}
