package orbfall.core.lua;

import org.jspecify.annotations.Nullable;
import org.luaj.vm2.LuaValue;

/** A table that every run shares, such as {@code math}. A script may change it, and the next finds it as it was. */
final class Library extends Table {
    private final Table original;
    private boolean isChanged;

    Library(Meter meter) {
        super(meter);
        original = new Table(meter);
    }

    void define(String name, LuaValue value) {
        original.put(name, value);
        isChanged = true;
    }

    void define(String name, BuiltIn.Body body) {
        define(name, new BuiltIn(meter, name, body));
    }

    void reset() {
        if (isChanged) {
            copy(original);
            isChanged = false;
        }
    }

    /** For a key that has been defined, and that is given afresh for every run. */
    void supply(LuaValue key, LuaValue value) {
        super.rawset(key, value);
    }

    @Override
    public void rawset(LuaValue key, LuaValue value) {
        isChanged = true;
        super.rawset(key, value);
    }

    @Override
    void setMetatable(@Nullable Table table) {
        isChanged = true;
        super.setMetatable(table);
    }
}
