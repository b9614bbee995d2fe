package orbfall.core.json;

/** The characters of a JSON file: white space, comments, text and numbers, and the line they are on. */
final class JsonScanner {
    static final char END = '\0';

    private static final String CURLY_QUOTES = "\u201c\u201d\u2018\u2019";

    /** Besides ASCII white space: a byte-order mark, and the no-break space that pasting from a page leaves. */
    private static final String BLANKS = " \t\r\n\ufeff\u00a0";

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
            if (BLANKS.indexOf(current()) >= 0) {
                advance();
            } else if (source.startsWith("//", position)) {
                skipPast("\n");
            } else if (source.startsWith("/*", position)) {
                skipBlockComment();
            } else {
                return current();
            }
        }
    }

    boolean take(char expected) {
        return peek() == expected && takeAny(String.valueOf(expected));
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

    /** Reads a number's spelling. */
    String number() {
        int start = position;
        takeAny("-");
        digits();
        if (takeAny(".")) {
            digits();
        }
        if (takeAny("eE")) {
            takeAny("+-");
            digits();
        }
        return source.substring(start, position);
    }

    BadFileException unexpected(String expected) {
        char found = current();
        if (position >= source.length()) {
            return error("the file ends too soon: expected " + expected);
        } else if (CURLY_QUOTES.indexOf(found) >= 0) {
            return error("found a curly quote (" + found + "): JSON needs straight double quotes (\")");
        } else if (found == '\'') {
            return error("found a single quote: JSON needs straight double quotes (\")");
        } else if (found < ' ') {
            return error("expected " + expected + ", but found the control character " + (int) found);
        }
        return error("expected " + expected + ", but found '" + found + "'");
    }

    BadFileException error(String cause) {
        return problems.fatal(line, "column " + (position - lineStart + 1), cause);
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
        while (current() >= '0' && current() <= '9') {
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
        if (source.indexOf("*/", position) < 0) {
            throw error("this comment has no closing */");
        }
        skipPast("*/");
    }

    private void skipPast(String ending) {
        int found = source.indexOf(ending, position);
        int end = found < 0 ? source.length() : found + ending.length();
        while (position < end) {
            advance();
        }
    }

    private void advance() {
        if (source.charAt(position++) == '\n') {
            line++;
            lineStart = position;
        }
    }

    private char current() {
        return position < source.length() ? source.charAt(position) : END;
    }
}
