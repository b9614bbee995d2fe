package orbfall.core.lua;

import java.util.Arrays;
import org.luaj.vm2.LuaClosure;
import org.luaj.vm2.LuaValue;

/**
 * The part of a table that is no list: a hash table that keeps its entries in the order of their making. One that is
 * set to nil keeps its place until the next growth, so that a loop over the table can go on from it.
 */
final class KeyedEntries {
    static final int NONE = -1;

    private static final int LEAST_CAPACITY = 4;

    private final Meter meter;
    private LuaValue[] keys = LuaValue.NOVALS;
    private LuaValue[] values = LuaValue.NOVALS;
    private int[] hashes = {};

    /** For each bucket the place of its first entry, and for each entry that of the next in its bucket. */
    private int[] firsts = {};

    private int[] nexts = {};
    private int size;

    KeyedEntries(Meter meter) {
        this.meter = meter;
    }

    KeyedEntries copy() {
        KeyedEntries copy = new KeyedEntries(meter);
        copy.keys = keys.clone();
        copy.values = values.clone();
        copy.hashes = hashes.clone();
        copy.firsts = firsts.clone();
        copy.nexts = nexts.clone();
        copy.size = size;
        return copy;
    }

    int size() {
        return size;
    }

    LuaValue keyAt(int place) {
        return keys[place];
    }

    LuaValue valueAt(int place) {
        return values[place];
    }

    LuaValue get(LuaValue key) {
        int place = find(key);
        return place == NONE ? LuaValue.NIL : values[place];
    }

    /** Collisions are paid for, since a script can choose keys that all collide. */
    int find(LuaValue key) {
        if (size == 0) {
            return NONE;
        }
        int hash = hashOf(key);
        for (int place = firsts[hash & (firsts.length - 1)]; place != NONE; place = nexts[place]) {
            if (hashes[place] == hash && Values.areSame(meter, key, keys[place])) {
                return place;
            }
            meter.spend(1);
        }
        return NONE;
    }

    void set(LuaValue key, LuaValue value) {
        int place = find(key);
        if (place != NONE) {
            values[place] = value;
        } else if (!value.isnil()) {
            if (size == keys.length) {
                grow();
            }
            append(key, value, hashOf(key));
        }
    }

    /** Takes a key out altogether, and returns its value. */
    LuaValue take(LuaValue key) {
        int place = find(key);
        if (place == NONE) {
            return LuaValue.NIL;
        }
        LuaValue value = values[place];
        keys[place] = LuaValue.NIL;
        values[place] = LuaValue.NIL;
        return value;
    }

    private void append(LuaValue key, LuaValue value, int hash) {
        int bucket = hash & (firsts.length - 1);
        keys[size] = key;
        values[size] = value;
        hashes[size] = hash;
        nexts[size] = firsts[bucket];
        firsts[bucket] = size++;
    }

    private void grow() {
        int live = 0;
        for (int i = 0; i < size; i++) {
            live += values[i].isnil() ? 0 : 1;
        }
        int capacity = LEAST_CAPACITY;
        while (capacity < 2 * live) {
            capacity *= 2;
        }
        meter.spend(Meter.ALLOCATION + 2 * capacity);
        LuaValue[] oldKeys = keys;
        LuaValue[] oldValues = values;
        int[] oldHashes = hashes;
        int oldSize = size;
        keys = new LuaValue[capacity];
        values = new LuaValue[capacity];
        hashes = new int[capacity];
        nexts = new int[capacity];
        firsts = new int[capacity];
        Arrays.fill(firsts, NONE);
        size = 0;
        for (int i = 0; i < oldSize; i++) {
            if (!oldValues[i].isnil()) {
                append(oldKeys[i], oldValues[i], oldHashes[i]);
            }
        }
    }

    /** No address goes into it: the collisions are counted, so they must be the same on every platform. */
    private static int hashOf(LuaValue key) {
        int hash = switch (key.type()) {
            case LuaValue.TSTRING -> key.hashCode();
            case LuaValue.TNUMBER -> key.isinttype() ? key.toint() : hashOf(key.todouble());
            case LuaValue.TTABLE -> ((Table) key).number;
            case LuaValue.TFUNCTION -> key instanceof LuaClosure closure ? closure.p.linedefined : 0;
            default -> key.toboolean() ? 1 : 0;
        };
        hash *= 0x9E3779B1;
        return hash ^ (hash >>> 15);
    }

    private static int hashOf(double number) {
        long bits = Double.isNaN(number) ? 0 : Double.doubleToLongBits(number);
        return (int) (bits ^ (bits >>> 32));
    }
}
