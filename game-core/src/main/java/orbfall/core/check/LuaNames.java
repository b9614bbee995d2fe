package orbfall.core.check;

import java.util.ArrayList;
import java.util.List;
import orbfall.core.model.LuaScript;

/** Finds the names that a Lua script spells out, so that a check does not warn of a flag which only the script sets. */
final class LuaNames {
    /** What may stand between a word and the name that it is about, as in {@code setFlag("x")} and {@code vars.x}. */
    private static final String PUNCTUATION = " \t.([=";

    private static final int LONGEST = 64;

    private LuaNames() {}

    /** Each string or field that directly follows a word. */
    static List<String> after(String word, LuaScript script) {
        List<String> names = new ArrayList<>();
        String source = script.source();
        for (int at = source.indexOf(word); at >= 0; at = source.indexOf(word, at + 1)) {
            int start = at + word.length();
            String name = nameAtStartOf(source.substring(start, Math.min(source.length(), start + LONGEST)));
            if (!name.isEmpty()) {
                names.add(name);
            }
        }
        return names;
    }

    private static String nameAtStartOf(String text) {
        int start = 0;
        while (start < text.length() && PUNCTUATION.indexOf(text.charAt(start)) >= 0) {
            start++;
        }
        if (text.startsWith("\"", start) || text.startsWith("'", start)) {
            int close = text.indexOf(text.charAt(start), start + 1);
            return close < 0 ? "" : text.substring(start + 1, close);
        }
        int end = start;
        while (text.startsWith(".") && end < text.length() && isInName(text.charAt(end))) {
            end++;
        }
        return text.substring(start, end);
    }

    private static boolean isInName(char c) {
        return c == '_' || (c >= '0' && c <= '9') || (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z');
    }
}
