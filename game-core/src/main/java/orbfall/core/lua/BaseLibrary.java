package orbfall.core.lua;

import static org.luaj.vm2.LuaValue.FALSE;
import static org.luaj.vm2.LuaValue.NIL;
import static org.luaj.vm2.LuaValue.TRUE;
import static org.luaj.vm2.LuaValue.varargsOf;

import java.util.function.Function;
import org.luaj.vm2.LuaError;
import org.luaj.vm2.LuaString;
import org.luaj.vm2.LuaValue;
import org.luaj.vm2.Varargs;

/** The global functions. Those that load code, or reach outside the game, are not among them. */
final class BaseLibrary {
    private static final LuaString PAIRS = Strings.toLua("__pairs");

    private BaseLibrary() {}

    /** {@code catcher} gives the value that a {@code pcall} returns for an error, or throws it on. */
    static void define(Library globals, Function<LuaError, LuaValue> catcher) {
        Meter meter = globals.meter;
        BuiltIn next = new BuiltIn(meter, "next", given -> given.table(1).next(given.get(2)));
        BuiltIn nextItem = new BuiltIn(meter, "ipairs", BaseLibrary::nextItem);
        globals.define("_G", globals);
        globals.define("_VERSION", Strings.toLua("Lua 5.2"));
        globals.define("next", next);
        globals.define("pairs", given -> pairs(given.table(1), next));
        globals.define("ipairs", given -> varargsOf(nextItem, given.table(1), LuaValue.ZERO));
        globals.define("type", given -> Strings.toLua(given.any(1).typename()));
        globals.define("tostring", given -> Values.describe(meter, given.any(1)));
        globals.define("tonumber", BaseLibrary::toNumber);
        globals.define("select", BaseLibrary::select);
        globals.define("assert", BaseLibrary::require);
        globals.define("error", BaseLibrary::raise);
        globals.define("pcall", given -> protect(given.any(1), given.values().subargs(2), NIL, catcher));
        globals.define("xpcall", given -> protect(given.any(1), given.values().subargs(3), given.function(2), catcher));
        globals.define("getmetatable", given -> metatableOf(given.any(1)));
        globals.define("setmetatable", BaseLibrary::setMetatable);
        globals.define("rawequal", given -> LuaValue.valueOf(Values.areSame(meter, given.any(1), given.any(2))));
        globals.define("rawlen", BaseLibrary::rawLength);
        globals.define("rawget", given -> given.table(1).rawget(given.any(2)));
        globals.define("rawset", given -> {
            given.table(1).rawset(given.any(2), given.any(3));
            return given.get(1);
        });
    }

    private static Varargs pairs(Table table, LuaValue next) {
        LuaValue handler = table.metatag(PAIRS);
        return handler.isnil() ? varargsOf(next, table, NIL) : handler.invoke(table);
    }

    private static Varargs nextItem(Arguments given) {
        LuaValue index = LuaValue.valueOf(given.integer(2) + 1);
        LuaValue item = given.table(1).get(index);
        return item.isnil() ? NIL : varargsOf(index, item);
    }

    private static Varargs toNumber(Arguments given) {
        if (!given.has(2)) {
            return Values.toNumber(given.meter(), given.any(1));
        }
        int base = given.integer(2);
        if (base < 2 || base > 36) {
            throw given.bad(2, "base out of range");
        }
        double number = NumberParser.parseWhole(given.text(1), base);
        return Double.isNaN(number) ? NIL : LuaValue.valueOf(number);
    }

    private static Varargs select(Arguments given) {
        int count = given.count() - 1;
        if (given.get(1) instanceof LuaString string && string.m_length == 1 && string.luaByte(0) == '#') {
            return LuaValue.valueOf(count);
        }
        int asked = given.integer(1);
        int index = asked < 0 ? count + asked + 1 : asked;
        if (index < 1) {
            throw given.bad(1, "index out of range");
        }
        return given.values().subargs(index + 1);
    }

    private static Varargs require(Arguments given) {
        if (given.any(1).toboolean()) {
            return given.values();
        }
        throw given.has(2)
                ? new ScriptError(ScriptError.Kind.VALUE, given.get(2))
                : ScriptError.of("assertion failed!");
    }

    private static Varargs raise(Arguments given) {
        boolean hasPlace = given.get(1) instanceof LuaString && given.integer(2, 1) > 0;
        throw new ScriptError(hasPlace ? ScriptError.Kind.MESSAGE : ScriptError.Kind.VALUE, given.get(1));
    }

    private static Varargs protect(
            LuaValue function, Varargs arguments, LuaValue handler, Function<LuaError, LuaValue> catcher) {
        try {
            if (!function.isfunction()
                    && Values.handlerOf(function, LuaValue.CALL).isnil()) {
                throw ScriptError.of("attempt to call a " + function.typename() + " value");
            }
            return varargsOf(TRUE, function.invoke(arguments));
        } catch (LuaError e) {
            LuaValue caught = catcher.apply(e);
            return varargsOf(
                    FALSE,
                    handler.isnil()
                            ? caught
                            : protect(handler, caught, NIL, catcher).arg(2));
        }
    }

    private static LuaValue metatableOf(LuaValue value) {
        LuaValue metatable = value.istable() ? value.getmetatable() : null;
        if (metatable == null) {
            return NIL;
        }
        LuaValue standIn = metatable.rawget(LuaValue.METATABLE);
        return standIn.isnil() ? metatable : standIn;
    }

    private static Varargs setMetatable(Arguments given) {
        Table table = given.table(1);
        LuaValue old = table.getmetatable();
        if (old != null && !old.rawget(LuaValue.METATABLE).isnil()) {
            throw ScriptError.of("cannot change a protected metatable");
        }
        table.setMetatable(given.any(2).isnil() ? null : given.table(2));
        return table;
    }

    private static Varargs rawLength(Arguments given) {
        return LuaValue.valueOf((given.get(1) instanceof LuaString ? given.get(1) : given.table(1)).rawlen());
    }
}
