package orbfall.core.lua;

import orbfall.core.model.LuaPort;
import org.luaj.vm2.LuaString;
import org.luaj.vm2.LuaValue;

/** An entity's {@code vars}, or {@code game.vars}. */
final class VariablesTable extends LiveTable {
    VariablesTable(GameClient game, int owner) {
        super(game, owner);
    }

    @Override
    LuaValue fieldNames() {
        return game.order(LuaPort.VARIABLE_NAMES, owner, "");
    }

    @Override
    public LuaValue rawget(LuaValue key) {
        return key instanceof LuaString name ? select(name) : NIL;
    }

    @Override
    public void rawset(LuaValue key, LuaValue value) {
        if (!(key instanceof LuaString name)) {
            throw ScriptError.of("a variable's name is a string, and not " + quote(key));
        } else if (value.istable() || value.isfunction()) {
            throw ScriptError.of("a variable holds a number, a string or a boolean, and not a " + value.typename());
        }
        select(name);
        boolean isNumber = Values.isNumber(value) && Double.isFinite(value.todouble());
        // The request for JSON is the one that says why a variable is refused.
        if (!isNumber || game.number(LuaPort.SET_VARIABLE, owner, value.todouble()) == 0) {
            game.ask(LuaPort.SET_VARIABLE_TO_JSON, owner, JsonValues.write(meter, value));
        }
    }

    private LuaValue select(LuaString name) {
        meter.spend(name.m_length);
        return game.ask(LuaPort.SELECT_VARIABLE, owner, Strings.toJava(name));
    }
}
