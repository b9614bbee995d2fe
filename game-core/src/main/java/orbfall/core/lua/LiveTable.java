package orbfall.core.lua;

import orbfall.core.json.Words;
import org.luaj.vm2.LuaString;
import org.luaj.vm2.LuaValue;
import org.luaj.vm2.Varargs;

/** A table whose fields are the game's own state: each is read from there, or written there, as it is used. */
abstract class LiveTable extends Table {
    final GameClient game;

    /** The entity's number, or the run's. */
    final int owner;

    LiveTable(GameClient game, int owner) {
        super(game.meter);
        this.game = game;
        this.owner = owner;
    }

    /** A list of the keys that it may have. */
    abstract LuaValue fieldNames();

    @Override
    public abstract LuaValue rawget(LuaValue key);

    @Override
    public abstract void rawset(LuaValue key, LuaValue value);

    /** A loop goes over the keys that it had when the loop began. */
    @Override
    public final Varargs next(LuaValue key) {
        if (key.isnil()) {
            LuaValue names = fieldNames();
            for (int i = 1; i <= names.rawlen(); i++) {
                super.rawset(names.rawget(i), TRUE);
            }
        }
        for (LuaValue name = super.next(key).arg1();
                !name.isnil();
                name = super.next(name).arg1()) {
            LuaValue value = rawget(name);
            if (!value.isnil()) {
                return varargsOf(name, value);
            }
        }
        return NIL;
    }

    /** For an error's message. */
    static String quote(LuaValue key) {
        return key instanceof LuaString name ? Words.quote(Strings.toJava(name)) : "a " + key.typename();
    }
}
