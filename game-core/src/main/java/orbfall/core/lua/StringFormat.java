package orbfall.core.lua;

import org.luaj.vm2.LuaString;
import org.luaj.vm2.Varargs;

/** One call of {@code string.format}. */
final class StringFormat {
    private static final int NOT_GIVEN = -1;
    private static final int USUAL_PRECISION = 6;

    /** The first whole number that a long cannot hold. */
    private static final double PAST_LONG = 0x1p63;

    private final Arguments given;
    private final LuaString template;
    private final ByteBuilder result;
    private int position;
    private int argument = 1;

    // Of the conversion in hand.
    private String flags = "";
    private int width;
    private int precision;

    private StringFormat(Arguments given) {
        this.given = given;
        template = given.string(1);
        result = new ByteBuilder(given.meter());
    }

    static Varargs format(Arguments given) {
        return new StringFormat(given).run();
    }

    private LuaString run() {
        while (position < template.m_length) {
            char next = take();
            if (next != '%') {
                result.add(next);
            } else if (peek() == '%') {
                result.add(take());
            } else {
                argument++;
                given.meter().spend(4 * Meter.ALLOCATION);
                readOptions();
                convert(take());
            }
        }
        return result.build();
    }

    private void readOptions() {
        flags = "";
        while ("-+ #0".indexOf(peek()) >= 0 && flags.indexOf(peek()) < 0) {
            flags += take();
        }
        width = readCount();
        precision = NOT_GIVEN;
        if (peek() == '.') {
            take();
            precision = readCount();
        }
    }

    /** Two digits at most, as in Lua. */
    private int readCount() {
        int count = 0;
        for (int i = 0; i < 2 && peek() >= '0' && peek() <= '9'; i++) {
            count = 10 * count + (take() - '0');
        }
        return count;
    }

    private void convert(char style) {
        switch (style) {
            case 'd', 'i' -> writeWhole(10, "", style);
            case 'o' -> writeWhole(8, "0", style);
            case 'x', 'X' -> writeWhole(16, "0x", style);
            case 'e', 'E', 'f', 'g', 'G' -> writeFraction(style);
            case 'c' ->
                pad(new ByteBuilder(given.meter()).add(given.integer(argument)).build());
            case 's' -> writeString(Values.describe(given.meter(), given.any(argument)));
            case 'q' -> writeQuoted(given.string(argument));
            default ->
                throw ScriptError.of(
                        "invalid option '%" + (style > ' ' && style < 0x7f ? style + "" : "") + "' to 'format'");
        }
    }

    private void writeWhole(int base, String prefix, char style) {
        double number = given.number(argument);
        if (Double.isNaN(number) || Math.abs(number) >= PAST_LONG || (base != 10 && number < 0)) {
            throw given.bad(argument, "not a number in proper range");
        }
        long whole = (long) number;
        String digits = Long.toString(Math.abs(whole), base);
        String lead = signOf(whole < 0) + (has('#') && whole != 0 ? prefix : "");
        writeNumber(lead, "0".repeat(Math.max(0, precision - digits.length())) + digits, style, precision == NOT_GIVEN);
    }

    private void writeFraction(char style) {
        double number = given.number(argument);
        char lower = style == 'E' ? 'e' : style == 'G' ? 'g' : style;
        String digits = NumberFormatter.format(
                given.meter(), Math.abs(number), lower, precision == NOT_GIVEN ? USUAL_PRECISION : precision);
        writeNumber(signOf(number < 0), digits, style, Double.isFinite(number));
    }

    private String signOf(boolean isNegative) {
        if (isNegative) {
            return "-";
        }
        return has('+') ? "+" : has(' ') ? " " : "";
    }

    private void writeNumber(String lead, String digits, char style, boolean takesZeros) {
        int zeros = takesZeros && has('0') && !has('-') ? Math.max(0, width - lead.length() - digits.length()) : 0;
        String numeral = lead + "0".repeat(zeros) + digits;
        ByteBuilder cased = new ByteBuilder(given.meter());
        for (int i = 0; i < numeral.length(); i++) {
            char c = numeral.charAt(i);
            cased.add(style < 'a' && c >= 'a' ? c - 'a' + 'A' : c);
        }
        pad(cased.build());
    }

    private void writeString(LuaString string) {
        boolean isCut = precision != NOT_GIVEN && precision < string.m_length;
        pad(isCut ? StringLibrary.slice(given.meter(), string, 0, precision) : string);
    }

    private void writeQuoted(LuaString string) {
        result.add('"');
        for (int i = 0; i < string.m_length; i++) {
            int code = string.luaByte(i);
            if (code == '"' || code == '\\' || code == '\n') {
                result.add('\\').add(code);
            } else if (code < ' ' || code == 0x7f) {
                result.add('\\').add('0' + code / 100).add('0' + code / 10 % 10).add('0' + code % 10);
            } else {
                result.add(code);
            }
        }
        result.add('"');
    }

    private void pad(LuaString string) {
        String spaces = " ".repeat(Math.max(0, width - string.m_length));
        result.add(has('-') ? "" : spaces).add(string).add(has('-') ? spaces : "");
    }

    private boolean has(char flag) {
        return flags.indexOf(flag) >= 0;
    }

    private char peek() {
        return position < template.m_length ? (char) template.luaByte(position) : '\0';
    }

    private char take() {
        char next = peek();
        position++;
        return next;
    }
}
