package orbfall.core.check;

import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import orbfall.core.json.Field;
import orbfall.core.json.Problems;
import orbfall.core.json.Words;
import orbfall.core.level.Content;
import orbfall.core.level.GameReader;
import orbfall.core.loading.OnDemand;
import orbfall.core.loading.Part;

/** Checks the tags of a game's languages, and notes their files. Those are assets, which no rule reads. */
@OnDemand(Part.GAMES)
final class LanguageCheck {
    private static final String LETTERS = "abcdefghijklmnopqrstuvwxyz";
    private static final String DIGITS = "0123456789";

    private LanguageCheck() {}

    /** Returns the files' paths, by tag. */
    static Map<String, String> check(Content content, Problems problems) {
        Field written = content.manifestField(GameReader.LANGUAGE, problems);
        checkTag(written.text(GameReader.LANGUAGE.fallback), written);

        Map<String, String> paths = new LinkedHashMap<>();
        Set<String> seen = new LinkedHashSet<>();
        content.manifestField(GameReader.LANGUAGES, problems).members().forEach((tag, file) -> {
            checkTag(tag, file);
            if (!seen.add(Words.lower(tag))) {
                file.error("the language " + Words.quote(tag) + " is listed twice");
            }
            paths.put(tag, content.paths.asset(file));
        });
        return paths;
    }

    private static void checkTag(String tag, Field field) {
        if (!isTag(Words.lower(tag))) {
            field.error(Words.quote(tag) + " is not a language tag, such as \"fr\", \"pt-BR\" or \"zh-Hant\"");
        }
    }

    /** A language, with perhaps a script and then a region. A browser's Intl throws for a tag that is ill formed. */
    private static boolean isTag(String tag) {
        List<String> parts = Words.split(tag, "-");
        if (!String.join("-", parts).equals(tag) || !(has(parts, 0, 2, LETTERS) || has(parts, 0, 3, LETTERS))) {
            return false;
        }
        int next = has(parts, 1, 4, LETTERS) ? 2 : 1;
        boolean hasRegion = has(parts, next, 2, LETTERS) || has(parts, next, 3, DIGITS);
        return parts.size() == (hasRegion ? next + 1 : next);
    }

    private static boolean has(List<String> parts, int index, int length, String characters) {
        return index < parts.size()
                && parts.get(index).length() == length
                && Words.split(parts.get(index), characters).isEmpty();
    }
}
