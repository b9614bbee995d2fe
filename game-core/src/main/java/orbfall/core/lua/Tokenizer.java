package orbfall.core.lua;

import java.util.ArrayList;
import java.util.List;

/** Cuts Lua source into tokens, and leaves out its comments. */
final class Tokenizer {
    /** LuaJ's compiler takes time by the square of some chains, and numbers its locals in 16 bits. */
    static final int MOST_TOKENS = 20_000;

    enum Kind {
        WORD,
        NUMERAL,
        STRING,
        SYMBOL
    }

    /** {@code line} is the one that it begins on. */
    record Token(Kind kind, String text, int line) {}

    /** The longest first. */
    private static final List<String> LONG_SYMBOLS = List.of("...", "..", "==", "~=", "<=", ">=", "::", "!=", "//");

    private final String source;
    private final List<Token> tokens = new ArrayList<>();
    private int position;
    private int line = 1;

    private Tokenizer(String source) {
        this.source = source.replace("\r\n", "\n").replace('\r', '\n');
    }

    static List<Token> tokenize(String source) {
        Tokenizer tokenizer = new Tokenizer(source);
        while (tokenizer.position < tokenizer.source.length()) {
            tokenizer.readNext();
        }
        return tokenizer.tokens;
    }

    private void readNext() {
        char first = at(position);
        if (isBlank(first)) {
            skipTo(position + 1);
        } else if (source.startsWith("--", position)) {
            skipTo(opensLongBracket(position + 2) ? endOfLongBracket(position + 2, "comment") : endOfLine());
        } else if (opensLongBracket(position)) {
            add(Kind.STRING, endOfLongBracket(position, "string"));
        } else if (first == '"' || first == '\'') {
            add(Kind.STRING, endOfString(first));
        } else if (isDigit(first) || (first == '.' && isDigit(at(position + 1)))) {
            add(Kind.NUMERAL, endOfNumeral());
        } else if (isInWord(first)) {
            add(Kind.WORD, endOfWord());
        } else if (first < 0x7f) {
            add(Kind.SYMBOL, position + lengthOfSymbol());
        } else {
            boolean isCurly = "\u2018\u2019\u201c\u201d".indexOf(first) >= 0;
            throw new SyntaxError(
                    line,
                    isCurly
                            ? "this is a curly quote, where Lua needs a straight one"
                            : "only a string or a comment may have characters other than ASCII");
        }
    }

    private void add(Kind kind, int end) {
        if (tokens.size() == MOST_TOKENS) {
            throw new SyntaxError(line, "the script has more than the limit of " + MOST_TOKENS + " words and symbols");
        }
        tokens.add(new Token(kind, source.substring(position, end), line));
        skipTo(end);
    }

    private void skipTo(int end) {
        for (; position < end; position++) {
            line += at(position) == '\n' ? 1 : 0;
        }
    }

    private int endOfLine() {
        int end = source.indexOf('\n', position);
        return end < 0 ? source.length() : end;
    }

    private boolean opensLongBracket(int start) {
        return at(start) == '[' && at(start + 1 + levelAt(start)) == '[';
    }

    /** How many equals signs follow a bracket. */
    private int levelAt(int bracket) {
        int level = 0;
        while (at(bracket + 1 + level) == '=') {
            level++;
        }
        return level;
    }

    private int endOfLongBracket(int start, String what) {
        int level = levelAt(start);
        for (int end = start + level + 2; end < source.length(); end++) {
            if (at(end) == ']' && levelAt(end) == level && at(end + level + 1) == ']') {
                return end + level + 2;
            }
        }
        throw new SyntaxError(line, "unfinished long " + what);
    }

    private int endOfString(char quote) {
        int end = position + 1;
        while (at(end) != quote) {
            if (end >= source.length() || at(end) == '\n') {
                throw new SyntaxError(line, "unfinished string");
            }
            boolean skipsSpace = source.startsWith("\\z", end);
            end += at(end) == '\\' ? 2 : 1;
            while (skipsSpace && end < source.length() && at(end) <= ' ') {
                end++;
            }
        }
        return end + 1;
    }

    private int endOfNumeral() {
        boolean isHex = at(position) == '0' && "xX".indexOf(at(position + 1)) >= 0;
        int end = position + 1;
        while (isInWord(at(end))
                || at(end) == '.'
                || ("+-".indexOf(at(end)) >= 0 && (isHex ? "pP" : "eE").indexOf(at(end - 1)) >= 0)) {
            end++;
        }
        return end;
    }

    private int endOfWord() {
        int end = position;
        while (isInWord(at(end))) {
            end++;
        }
        return end;
    }

    private int lengthOfSymbol() {
        for (String symbol : LONG_SYMBOLS) {
            if (source.startsWith(symbol, position)) {
                return symbol.length();
            }
        }
        return 1;
    }

    private char at(int index) {
        return index < source.length() ? source.charAt(index) : '\0';
    }

    /** A byte-order mark counts, and so do the odd spaces that pasting from a page leaves. */
    private static boolean isBlank(char c) {
        return c <= ' ' || (c >= '\u2000' && c <= '\u200f') || "\u00a0\u202f\u2060\u3000\ufeff".indexOf(c) >= 0;
    }

    private static boolean isDigit(char c) {
        return c >= '0' && c <= '9';
    }

    private static boolean isInWord(char c) {
        return isDigit(c) || c == '_' || (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z');
    }
}
