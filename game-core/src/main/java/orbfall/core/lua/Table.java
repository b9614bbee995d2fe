package orbfall.core.lua;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import org.luaj.vm2.LuaValue;
import org.luaj.vm2.Varargs;

/** A Lua table that pays for its growth. {@code pairs} gives its list first, and then its other keys as they were added. */
class Table extends LuaValue {
    /** Stands in for its address. */
    final int number;

    final Meter meter;

    /** The values of the keys from 1 to {@link #length}. Any but the last may be nil. */
    private LuaValue[] items = NOVALS;

    private int length;
    private @Nullable KeyedEntries entries;
    private @Nullable Table metatable;

    Table(Meter meter) {
        this.meter = meter;
        number = meter.makeTable();
    }

    static Table listOf(Meter meter, LuaValue... values) {
        Table list = new Table(meter);
        meter.spend(values.length);
        list.items = values;
        list.length = values.length;
        return list;
    }

    /** Makes it what another table, which has no list, is now. */
    final void copy(Table other) {
        items = NOVALS;
        length = 0;
        entries = other.entries == null ? null : other.entries.copy();
        metatable = other.metatable;
    }

    @Override
    public final int type() {
        return TTABLE;
    }

    @Override
    public final String typename() {
        return "table";
    }

    @Override
    public final boolean istable() {
        return true;
    }

    @Override
    public final int rawlen() {
        return length;
    }

    @Override
    public final LuaValue len() {
        LuaValue handler = metatag(LEN);
        return handler.isnil() ? valueOf(length) : handler.call(this);
    }

    @Override
    public final boolean eq_b(LuaValue other) {
        if (Values.areSame(meter, this, other)) {
            return true;
        }
        LuaValue handler = other.istable() ? metatag(EQ) : NIL;
        return !handler.isnil()
                && handler.raweq(other.metatag(EQ))
                && handler.call(this, other).toboolean();
    }

    @Override
    public final @Nullable LuaValue getmetatable() {
        return metatable;
    }

    void setMetatable(@Nullable Table table) {
        metatable = table;
    }

    /** LuaJ would follow any other kind of handler without end, or into metatables that all its users share. */
    @Override
    public final LuaValue metatag(LuaValue event) {
        if (metatable == null) {
            return NIL;
        }
        meter.spend(2);
        LuaValue handler = metatable.rawget(event);
        boolean mayBeTable = event.raweq(INDEX) || event.raweq(NEWINDEX);
        if (handler.isnil() || handler.isfunction() || (mayBeTable && handler.istable())) {
            return handler;
        }
        throw ScriptError.of("the metamethod " + event.tojstring() + " is a " + handler.typename());
    }

    /** A call in a tail position comes here with no function running, so it counts toward the depth itself. */
    @Override
    public final Varargs invoke(Varargs arguments) {
        meter.enter();
        try {
            return super.invoke(arguments);
        } finally {
            meter.leave();
        }
    }

    @Override
    public final LuaValue get(LuaValue key) {
        return metatable == null ? rawget(key) : gettable(this, key);
    }

    @Override
    public final void set(LuaValue key, LuaValue value) {
        if (metatable == null) {
            rawset(key, value);
        } else {
            settable(this, key, value);
        }
    }

    @Override
    public LuaValue rawget(LuaValue key) {
        int index = indexOf(key);
        if (index > 0 && index <= length) {
            return items[index - 1];
        }
        return entries == null ? NIL : entries.get(key);
    }

    @Override
    public void rawset(LuaValue key, LuaValue value) {
        int index = indexOf(key);
        if (index > 0 && index <= length) {
            items[index - 1] = value;
            while (index >= length && length > 0 && items[length - 1].isnil()) {
                length--;
            }
        } else if (index == length + 1 && !value.isnil()) {
            presize(index);
            items[index - 1] = value;
        } else if (key.isnil() || (Values.isNumber(key) && Double.isNaN(key.todouble()))) {
            throw ScriptError.of("a table's key cannot be " + (key.isnil() ? "nil" : "NaN"));
        } else if (entries != null || !value.isnil()) {
            entries = entries == null ? new KeyedEntries(meter) : entries;
            entries.set(key, value);
        }
    }

    final void put(String key, LuaValue value) {
        rawset(Strings.toLua(key), value);
    }

    final void append(LuaValue value) {
        rawset(length + 1, value);
    }

    /** Makes its list at least so long, and takes into it the keys that then follow on. */
    @Override
    public final void presize(int least) {
        while (length < least
                || (entries != null && !entries.get(valueOf(length + 1)).isnil())) {
            if (length == items.length) {
                meter.spend(Meter.ALLOCATION + length);
                items = Arrays.copyOf(items, Math.max(4, 2 * length));
            }
            meter.spend(1);
            items[length] = entries == null ? NIL : entries.take(valueOf(length + 1));
            length++;
        }
    }

    @Override
    public Varargs next(LuaValue key) {
        int index = indexOf(key);
        boolean isInList = key.isnil() || (index > 0 && index <= length);
        int place = isInList || entries == null ? KeyedEntries.NONE : entries.find(key);
        // An index that is in neither part was in the list, until the loop cleared it.
        if (!isInList && place == KeyedEntries.NONE && index <= 0) {
            throw ScriptError.of("invalid key to 'next'");
        }
        for (int i = isInList ? index : length; i < length; i++) {
            meter.spend(1);
            if (!items[i].isnil()) {
                return varargsOf(valueOf(i + 1), items[i]);
            }
        }
        for (int i = place + 1; entries != null && i < entries.size(); i++) {
            meter.spend(1);
            if (!entries.valueAt(i).isnil()) {
                return varargsOf(entries.keyAt(i), entries.valueAt(i));
            }
        }
        return NIL;
    }

    /** 0 for a key that is no whole number. */
    private static int indexOf(LuaValue key) {
        return key.isinttype() ? key.toint() : 0;
    }
}
