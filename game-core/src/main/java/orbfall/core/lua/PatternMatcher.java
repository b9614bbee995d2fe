package orbfall.core.lua;

import org.luaj.vm2.LuaString;
import org.luaj.vm2.LuaValue;
import org.luaj.vm2.Varargs;

/** Matches one of Lua's patterns against one string by backtracking, and pays for each try. */
final class PatternMatcher {
    static final int NO_MATCH = -1;

    private static final int MOST_CAPTURES = 32;

    /** Each repetition and each bracket of a capture is a call within a call. */
    private static final int DEEPEST = 200;

    // In place of a capture's end.
    private static final int OPEN = -1;
    private static final int POSITION = -2;

    private final Meter meter;
    private final LuaString subject;
    private final LuaString pattern;
    private final int[] starts = new int[MOST_CAPTURES];
    private final int[] ends = new int[MOST_CAPTURES];
    private int captures;
    private int depth;

    PatternMatcher(Meter meter, LuaString subject, LuaString pattern) {
        this.meter = meter;
        this.subject = subject;
        this.pattern = pattern;
        meter.spend(MOST_CAPTURES);
    }

    boolean isAnchored() {
        return symbolAt(0) == '^';
    }

    /** Where a match that begins at an offset ends, or {@link #NO_MATCH}. */
    int matchAt(int offset) {
        captures = 0;
        depth = 0;
        return match(offset, isAnchored() ? 1 : 0);
    }

    boolean hasCaptures() {
        return captures > 0;
    }

    /** Those of the last match, which ran from one offset to another. With none, the whole of it counts as one. */
    Varargs captures(int from, int to) {
        LuaValue[] values = new LuaValue[Math.max(1, captures)];
        for (int i = 0; i < values.length; i++) {
            values[i] = capture(i, from, to);
        }
        return LuaValue.varargsOf(values);
    }

    /** By its index from 0. */
    LuaValue capture(int index, int from, int to) {
        if (index == 0 && captures == 0) {
            return StringLibrary.slice(meter, subject, from, to);
        } else if (index >= captures || ends[index] == OPEN) {
            throw ScriptError.of(index >= captures ? "invalid capture index" : "unfinished capture");
        }
        return ends[index] == POSITION
                ? LuaValue.valueOf(starts[index] + 1)
                : StringLibrary.slice(meter, subject, starts[index], ends[index]);
    }

    /** Matches the subject from an offset against the pattern from a place. */
    private int match(int offset, int place) {
        if (++depth > DEEPEST) {
            throw ScriptError.limit(DEEPEST + " parts in a pattern");
        }
        meter.spend(1);
        int end = matchSequence(offset, place);
        depth--;
        return end;
    }

    private int matchSequence(int firstOffset, int firstPlace) {
        int offset = firstOffset;
        int place = firstPlace;
        while (offset != NO_MATCH && place < pattern.m_length) {
            int symbol = symbolAt(place);
            int escaped = symbol == '%' ? symbolAt(place + 1) : 0;
            if (symbol == '(') {
                return openCapture(offset, place + 1);
            } else if (symbol == ')') {
                return closeCapture(offset, place + 1);
            } else if (symbol == '$' && place + 1 == pattern.m_length) {
                return offset == subject.m_length ? offset : NO_MATCH;
            } else if (escaped == 'b') {
                offset = matchBalanced(offset, place + 2);
                place += 4;
            } else if (escaped == 'f') {
                offset = matchFrontier(offset, place + 2);
                place = endOfClass(place + 2);
            } else if (escaped >= '0' && escaped <= '9') {
                offset = matchEarlierCapture(offset, escaped - '1');
                place += 2;
            } else {
                int end = endOfClass(place);
                if ("*+-?".indexOf(symbolAt(end)) >= 0) {
                    return matchRepetition(offset, place, end);
                }
                offset = matchesOne(offset, place, end) ? offset + 1 : NO_MATCH;
                place = end;
            }
        }
        return offset;
    }

    /** The class runs from {@code place} to its quantifier. */
    private int matchRepetition(int offset, int place, int quantifier) {
        int kind = symbolAt(quantifier);
        if (kind == '-') {
            int end = match(offset, quantifier + 1);
            for (int at = offset; end == NO_MATCH && matchesOne(at, place, quantifier); at++) {
                end = match(at + 1, quantifier + 1);
            }
            return end;
        }
        int count = 0;
        while ((kind != '?' || count == 0) && matchesOne(offset + count, place, quantifier)) {
            count++;
        }
        int end = NO_MATCH;
        for (; end == NO_MATCH && count >= (kind == '+' ? 1 : 0); count--) {
            end = match(offset + count, quantifier + 1);
        }
        return end;
    }

    private int openCapture(int offset, int place) {
        if (captures == MOST_CAPTURES) {
            throw ScriptError.of("too many captures");
        }
        boolean isPosition = symbolAt(place) == ')';
        starts[captures] = offset;
        ends[captures++] = isPosition ? POSITION : OPEN;
        int end = match(offset, isPosition ? place + 1 : place);
        captures -= end == NO_MATCH ? 1 : 0;
        return end;
    }

    private int closeCapture(int offset, int place) {
        int index = captures - 1;
        while (index >= 0 && ends[index] != OPEN) {
            index--;
        }
        if (index < 0) {
            throw ScriptError.of("invalid pattern capture");
        }
        ends[index] = offset;
        int end = match(offset, place);
        ends[index] = end == NO_MATCH ? OPEN : offset;
        return end;
    }

    private int matchEarlierCapture(int offset, int index) {
        if (index < 0 || index >= captures || ends[index] < 0) {
            throw ScriptError.of("invalid capture index");
        }
        int length = ends[index] - starts[index];
        meter.spend(1);
        meter.scan(length);
        boolean isSame = offset + length <= subject.m_length
                && LuaString.equals(subject, starts[index], subject, offset, length);
        return isSame ? offset + length : NO_MATCH;
    }

    private int matchBalanced(int offset, int place) {
        if (place + 2 > pattern.m_length) {
            throw ScriptError.of("malformed pattern (missing arguments to '%b')");
        }
        if (offset == subject.m_length || subject.luaByte(offset) != symbolAt(place)) {
            return NO_MATCH;
        }
        int open = 1;
        for (int at = offset + 1; at < subject.m_length; at++) {
            meter.spend(1);
            int code = subject.luaByte(at);
            if (code == symbolAt(place + 1) && --open == 0) {
                return at + 1;
            }
            open += code == symbolAt(place) && code != symbolAt(place + 1) ? 1 : 0;
        }
        return NO_MATCH;
    }

    private int matchFrontier(int offset, int place) {
        if (symbolAt(place) != '[') {
            throw ScriptError.of("missing '[' after '%f' in pattern");
        }
        int end = endOfClass(place);
        int before = offset == 0 ? 0 : subject.luaByte(offset - 1);
        int after = offset == subject.m_length ? 0 : subject.luaByte(offset);
        return !isInSet(before, place, end) && isInSet(after, place, end) ? offset : NO_MATCH;
    }

    /** The place after the class of characters that begins at a place. */
    private int endOfClass(int place) {
        int end = place + (symbolAt(place) == '%' ? 2 : 1);
        if (symbolAt(place) == '[') {
            end += symbolAt(end) == '^' ? 1 : 0;
            // The first member may be a closing bracket.
            do {
                end += symbolAt(end) == '%' ? 2 : 1;
            } while (end < pattern.m_length && symbolAt(end) != ']');
            end++;
        }
        if (end > pattern.m_length) {
            throw ScriptError.of("malformed pattern (" + (symbolAt(place) == '%' ? "ends with '%')" : "missing ']')"));
        }
        meter.scan(end - place);
        return end;
    }

    private boolean matchesOne(int offset, int place, int end) {
        meter.spend(1);
        if (offset >= subject.m_length) {
            return false;
        }
        int code = subject.luaByte(offset);
        return switch (symbolAt(place)) {
            case '.' -> true;
            case '%' -> CharacterClasses.contains(symbolAt(place + 1), code);
            case '[' -> isInSet(code, place, end);
            default -> symbolAt(place) == code;
        };
    }

    /** The set runs from its opening bracket to just before {@code end}. */
    private boolean isInSet(int code, int bracket, int end) {
        meter.spend(end - bracket);
        boolean isInverted = symbolAt(bracket + 1) == '^';
        boolean isIn = false;
        for (int place = bracket + (isInverted ? 2 : 1); place < end - 1 && !isIn; place++) {
            if (symbolAt(place) == '%') {
                isIn = CharacterClasses.contains(symbolAt(++place), code);
            } else if (symbolAt(place + 1) == '-' && place + 2 < end - 1) {
                isIn = code >= symbolAt(place) && code <= symbolAt(place + 2);
                place += 2;
            } else {
                isIn = code == symbolAt(place);
            }
        }
        return isIn != isInverted;
    }

    /** 0 past the pattern's end. */
    private int symbolAt(int place) {
        return place < pattern.m_length ? pattern.luaByte(place) : 0;
    }
}
