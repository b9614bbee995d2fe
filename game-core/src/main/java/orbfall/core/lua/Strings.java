package orbfall.core.lua;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Arrays;
import org.luaj.vm2.LuaString;

/** Converts between Java's text and Lua's strings, which are bytes. LuaJ's own conversions are not quite UTF-8. */
final class Strings {
    private Strings() {}

    static LuaString toLua(String text) {
        return LuaString.valueUsing(toBytes(text));
    }

    /** ASCII, such as an id, is copied: a browser takes far longer to encode it. */
    static byte[] toBytes(String text) {
        byte[] bytes = new byte[text.length()];
        for (int i = 0; i < bytes.length; i++) {
            if (text.charAt(i) >= 0x80) {
                return text.getBytes(UTF_8);
            }
            bytes[i] = (byte) text.charAt(i);
        }
        return bytes;
    }

    /** Platforms mend broken UTF-8 in different ways, so a string that has any keeps only its ASCII. */
    static String toJava(LuaString string) {
        char[] ascii = new char[string.m_length];
        boolean isAscii = true;
        for (int i = 0; i < ascii.length; i++) {
            int code = string.luaByte(i);
            isAscii &= code < 0x80;
            ascii[i] = code < 0x80 ? (char) code : '?';
        }
        if (!isAscii) {
            byte[] bytes = Arrays.copyOfRange(string.m_bytes, string.m_offset, string.m_offset + string.m_length);
            String text = new String(bytes, UTF_8);
            if (Arrays.equals(text.getBytes(UTF_8), bytes)) {
                return text;
            }
        }
        return new String(ascii);
    }
}
