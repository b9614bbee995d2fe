package orbfall.core.json;

/** The characters of a JSON file: white space, comments, text and numbers, and the line they are on. */
final class JsonScanner {
    static final char END = '\0';

    private final String source;
    private final Problems problems;
    private int position;
    private int line = 1;
    private int lineStart;

    JsonScanner(String source, Problems problems) {
        this.source = source;
        this.problems = problems;
    }

    int line() {
        return line;
    }

    boolean atEnd() {
        peek();
        return position >= source.length();
    }

    /** The next character that is neither white space nor in a comment. */
    char peek() {
        while (true) {
            if (isBlank(current())) {
                advance();
            } else if (current() != '/') {
                return current();
            } else if (source.startsWith("//", position)) {
                skipLine();
            } else if (source.startsWith("/*", position)) {
                skipBlockComment();
            } else {
                return current();
            }
        }
    }

    boolean take(char expected) {
        boolean found = peek() == expected;
        position += found ? 1 : 0;
        return found;
    }

    boolean take(String word) {
        boolean found = source.startsWith(word, position);
        position += found ? word.length() : 0;
        return found;
    }

    /** Reads quoted text, from its opening quote. */
    String text() {
        StringBuilder text = new StringBuilder();
        position++;
        while (current() != '"') {
            char c = current();
            if (position >= source.length() || c == '\n' || c == '\r') {
                throw error("this text has no closing quote (\")");
            }
            position++;
            text.append(c == '\\' ? escape() : c);
        }
        position++;
        return text.toString();
    }

    /** Reads a number, and spells it as strict JSON does: +1, .5 and 007 may be handed on to a host's own parser. */
    String number() {
        boolean negative = current() == '-';
        takeAny("+-");
        while (current() == '0' && isDigit(charAt(position + 1))) {
            position++;
        }
        int start = position;
        boolean hasWholePart = current() != '.';
        if (hasWholePart) {
            digits();
        }
        if (takeAny(".")) {
            digits();
        }
        if (takeAny("eE")) {
            takeAny("+-");
            digits();
        }
        String magnitude = hasWholePart ? source.substring(start, position) : "0" + source.substring(start, position);
        return negative ? "-" + magnitude : magnitude;
    }

    BadFileException unexpected(String expected) {
        return error(SyntaxHints.describe(source, position, expected));
    }

    BadFileException error(String cause) {
        return problems.fatal(line, "column " + (position - lineStart + 1), cause);
    }

    BadFileException errorOn(int earlierLine, String cause) {
        return problems.fatal(earlierLine, "", cause);
    }

    private char escape() {
        int simple = "\"\\/bfnrt".indexOf(current());
        if (simple >= 0) {
            position++;
            return "\"\\/\b\f\n\r\t".charAt(simple);
        }
        if (!takeAny("u")) {
            throw unexpected("one of \" \\ / b f n r t u after a backslash");
        }
        int code = 0;
        for (int i = 0; i < 4; i++) {
            int digit = "0123456789abcdef".indexOf(Words.lower(current()));
            if (digit < 0) {
                throw unexpected("four hexadecimal digits after \\u");
            }
            code = code * 16 + digit;
            position++;
        }
        return (char) code;
    }

    private void digits() {
        int start = position;
        while (isDigit(current())) {
            position++;
        }
        if (position == start) {
            throw unexpected("a digit");
        }
    }

    private boolean takeAny(String characters) {
        boolean found = characters.indexOf(current()) >= 0;
        position += found ? 1 : 0;
        return found;
    }

    private void skipBlockComment() {
        position += 2;
        int end = source.indexOf("*/", position);
        if (end < 0) {
            throw error("this comment has no closing */");
        }
        while (position < end + 2) {
            advance();
        }
    }

    private void skipLine() {
        while (position < source.length() && current() != '\n' && current() != '\r') {
            position++;
        }
    }

    /** A line ends with LF, CRLF or CR alone. */
    private void advance() {
        char passed = source.charAt(position++);
        if (passed == '\n' || (passed == '\r' && current() != '\n')) {
            line++;
            lineStart = position;
        }
    }

    private char current() {
        return charAt(position);
    }

    private char charAt(int index) {
        return index < source.length() ? source.charAt(index) : END;
    }

    static boolean isDigit(char c) {
        return c >= '0' && c <= '9';
    }

    /** Besides ASCII white space: a byte-order mark, and the odd spaces that pasting from a page or a chat leaves. */
    private static boolean isBlank(char c) {
        if (c < 0x80) {
            return c == ' ' || (c >= '\t' && c <= '\r');
        }
        return (c >= '\u2000' && c <= '\u200f') || "\u00a0\u2028\u2029\u202f\u2060\u3000\ufeff".indexOf(c) >= 0;
    }
}
