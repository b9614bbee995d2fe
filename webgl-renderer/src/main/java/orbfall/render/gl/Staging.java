package orbfall.render.gl;

import orbfall.render.FloatList;
import org.teavm.interop.Address;

/** Copies Java arrays into WebAssembly's linear memory, where JavaScript can see them. Places count in values. */
public final class Staging {
    private static final int VALUE_BYTES = 4;

    private final GraphicsDevice device;
    private int address;
    private int capacity;

    public Staging(GraphicsDevice device) {
        this.device = device;
    }

    public void put(int place, FloatList list) {
        float[] values = list.array();
        int count = list.size();
        int first = reserve(place, count);
        for (int i = 0; i < count; i++) {
            Address.fromInt(first + i * VALUE_BYTES).putFloat(values[i]);
        }
    }

    void put(int place, int[] values, int count) {
        int first = reserve(place, count);
        for (int i = 0; i < count; i++) {
            Address.fromInt(first + i * VALUE_BYTES).putInt(values[i]);
        }
    }

    /** Makes room for so many from a place on, and returns the address of that place. */
    int reserve(int place, int count) {
        if (place + count > capacity) {
            capacity = place + count;
            address = device.reserve(capacity);
        }
        return address + place * VALUE_BYTES;
    }
}
