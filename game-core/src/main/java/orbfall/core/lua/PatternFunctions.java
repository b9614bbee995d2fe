package orbfall.core.lua;

import static orbfall.core.lua.PatternMatcher.NO_MATCH;
import static org.luaj.vm2.LuaValue.NIL;
import static org.luaj.vm2.LuaValue.varargsOf;

import org.luaj.vm2.LuaString;
import org.luaj.vm2.LuaValue;
import org.luaj.vm2.Varargs;

/** The functions of {@code string} that search. */
final class PatternFunctions {
    private PatternFunctions() {}

    static Varargs find(Arguments given) {
        return given.get(4).toboolean() ? findPlain(given) : search(given, /* givesPlace= */ true);
    }

    static Varargs match(Arguments given) {
        return search(given, /* givesPlace= */ false);
    }

    private static Varargs findPlain(Arguments given) {
        LuaString subject = given.string(1);
        LuaString wanted = given.string(2);
        int last = subject.m_length - wanted.m_length;
        for (int at = StringLibrary.startOf(given.integer(3, 1), subject); at <= last; at++) {
            int same = 0;
            while (same < wanted.m_length && subject.luaByte(at + same) == wanted.luaByte(same)) {
                same++;
            }
            given.meter().spend(1 + same / 2);
            if (same == wanted.m_length) {
                return varargsOf(LuaValue.valueOf(at + 1), LuaValue.valueOf(at + same));
            }
        }
        return NIL;
    }

    private static Varargs search(Arguments given, boolean givesPlace) {
        LuaString subject = given.string(1);
        PatternMatcher matcher = new PatternMatcher(given.meter(), subject, given.string(2));
        for (int at = StringLibrary.startOf(given.integer(3, 1), subject); at <= subject.m_length; at++) {
            int end = matcher.matchAt(at);
            if (end != NO_MATCH && givesPlace) {
                return varargsOf(
                        LuaValue.valueOf(at + 1),
                        LuaValue.valueOf(end),
                        matcher.hasCaptures() ? matcher.captures(at, end) : LuaValue.NONE);
            } else if (end != NO_MATCH) {
                return matcher.captures(at, end);
            } else if (matcher.isAnchored()) {
                break;
            }
        }
        return NIL;
    }

    static Varargs matchAll(Arguments given) {
        LuaString subject = given.string(1);
        PatternMatcher matcher = new PatternMatcher(given.meter(), subject, given.string(2));
        return new BuiltIn(given.meter(), "gmatch", new BuiltIn.Body() {
            private int next;

            @Override
            public Varargs call(Arguments unused) {
                while (next <= (matcher.isAnchored() ? 0 : subject.m_length)) {
                    int at = next;
                    int end = matcher.matchAt(at);
                    next = Math.max(end, at + 1);
                    if (end != NO_MATCH) {
                        return matcher.captures(at, end);
                    }
                }
                return LuaValue.NONE;
            }
        });
    }

    static Varargs replace(Arguments given) {
        LuaString subject = given.string(1);
        PatternMatcher matcher = new PatternMatcher(given.meter(), subject, given.string(2));
        LuaValue replacement = given.get(3).istable() || given.get(3).isfunction() ? given.get(3) : given.string(3);
        int most = given.integer(4, Integer.MAX_VALUE);
        ByteBuilder result = new ByteBuilder(given.meter());
        int count = 0;
        int copied = 0;
        int at = 0;
        while (count < most && at <= (matcher.isAnchored() ? 0 : subject.m_length)) {
            int end = matcher.matchAt(at);
            if (end != NO_MATCH) {
                count++;
                result.add(subject, copied, at).add(substitute(given.meter(), replacement, matcher, subject, at, end));
                copied = end;
            }
            at = Math.max(end, at + 1);
        }
        return varargsOf(result.add(subject, copied, subject.m_length).build(), LuaValue.valueOf(count));
    }

    /** What takes the place of the match from one offset to another. */
    private static LuaString substitute(
            Meter meter, LuaValue replacement, PatternMatcher matcher, LuaString subject, int from, int to) {
        if (replacement instanceof LuaString template) {
            return expand(meter, template, matcher, subject, from, to);
        }
        LuaValue value = replacement.istable()
                ? replacement.get(matcher.capture(0, from, to))
                : replacement.invoke(matcher.captures(from, to)).arg1();
        if (!value.toboolean()) {
            return StringLibrary.slice(meter, subject, from, to);
        } else if (!Values.isStringOrNumber(value)) {
            throw ScriptError.of("invalid replacement value (a " + value.typename() + ")");
        }
        return Values.toString(meter, value);
    }

    private static LuaString expand(
            Meter meter, LuaString template, PatternMatcher matcher, LuaString subject, int from, int to) {
        ByteBuilder expanded = new ByteBuilder(meter);
        for (int i = 0; i < template.m_length; i++) {
            int code = template.luaByte(i);
            if (code != '%') {
                expanded.add(code);
                continue;
            }
            int escaped = ++i < template.m_length ? template.luaByte(i) : 0;
            if (escaped == '%') {
                expanded.add(escaped);
            } else if (escaped == '0') {
                expanded.add(subject, from, to);
            } else if (escaped >= '1' && escaped <= '9') {
                expanded.add(Values.toString(meter, matcher.capture(escaped - '1', from, to)));
            } else {
                throw ScriptError.of("invalid use of '%' in replacement string");
            }
        }
        return expanded.build();
    }
}
