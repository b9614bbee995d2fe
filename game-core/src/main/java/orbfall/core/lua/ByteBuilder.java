package orbfall.core.lua;

import java.util.Arrays;
import org.luaj.vm2.LuaString;

/** Puts a Lua string together, and pays for it as it grows. */
final class ByteBuilder {
    private final Meter meter;
    private byte[] bytes = new byte[32];
    private int length;

    ByteBuilder(Meter meter) {
        this.meter = meter;
        meter.spend(Meter.ALLOCATION);
    }

    ByteBuilder add(int code) {
        makeRoom(1);
        bytes[length++] = (byte) code;
        return this;
    }

    ByteBuilder add(LuaString string) {
        return add(string, 0, string.m_length);
    }

    /** {@code to} is excluded. */
    ByteBuilder add(LuaString string, int from, int to) {
        makeRoom(to - from);
        string.copyInto(from, bytes, length, to - from);
        length += to - from;
        return this;
    }

    ByteBuilder add(String text) {
        return add(Strings.toLua(text));
    }

    LuaString build() {
        return LuaString.valueUsing(Arrays.copyOf(bytes, length));
    }

    private void makeRoom(int more) {
        Meter.checkLength(length + more);
        meter.spend(1);
        meter.scan(more);
        if (length + more > bytes.length) {
            bytes = Arrays.copyOf(bytes, 2 * (length + more));
        }
    }
}
