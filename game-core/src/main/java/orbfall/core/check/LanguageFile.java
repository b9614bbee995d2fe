package orbfall.core.check;

import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import orbfall.core.json.Field;
import orbfall.core.json.Json;
import orbfall.core.json.JsonParser;
import orbfall.core.json.Problems;
import orbfall.core.json.Words;
import orbfall.core.level.GameFiles;

/** A translation, as the CLI checks it. In a browser the page reads it, and passes over whatever is wrong. */
public final class LanguageFile {
    /** The plural form that every language has. */
    static final String USUAL_FORM = "other";

    private static final List<String> FORMS = List.of("zero", "one", "two", "few", "many", USUAL_FORM);

    private final Field root;
    private final Field text;
    private final Field strings;

    /** Throws if it is not JSON. */
    public LanguageFile(GameFiles files, String path, Problems problems) {
        root = JsonParser.parse(files.text(path), problems.in(files.describe(path)));
        text = root.get("text");
        strings = root.get("strings");
        root.get("translator").text("");
    }

    /** Those of some texts that it does not translate. */
    public List<String> missing(Collection<String> sources) {
        return sources.stream()
                .filter(source -> isBlank(text.json().member(source)))
                .toList();
    }

    /**
     * @param sources all of the game's texts
     * @param isTranslation false for the language that the game is written in, which needs no entry for each text
     * @param english the engine's strings, by key
     */
    void check(Set<String> sources, boolean isTranslation, Map<String, Field> english) {
        if (!text.isPresent() && !strings.isPresent()) {
            root.error("a language file needs \"text\" or \"strings\"");
        }
        root.warnUnknown();
        text.members().forEach((source, entry) -> {
            if (!sources.contains(source)) {
                entry.warn("the game has no such text." + Words.suggest(source, sources));
            }
            checkEntry(entry, placeholdersIn(source));
        });
        checkStrings(strings, english);
        List<String> missing = missing(sources);
        if (isTranslation && !missing.isEmpty()) {
            root.warn("it does not translate " + missing.size() + " of the game's " + sources.size()
                    + " texts, such as " + Words.quote(missing.get(0)) + ". The command \"text\" lists them.");
        }
    }

    /** Checks replacements for the engine's strings: a language's, or a game's own {@code words}. */
    static void checkStrings(Field strings, Map<String, Field> english) {
        strings.members().forEach((key, entry) -> {
            Field original = english.get(key);
            if (original == null) {
                entry.warn(Words.unknown("string", key, english.keySet()));
            } else {
                checkEntry(entry, placeholdersIn(usualForm(original.json()).text));
            }
        });
    }

    private static void checkEntry(Field entry, Set<String> wanted) {
        if (!entry.is(Json.Type.OBJECT)) {
            checkForm(entry, wanted, /* needsAll= */ true);
            return;
        }
        entry.require(USUAL_FORM);
        entry.members().forEach((name, form) -> {
            if (!FORMS.contains(name)) {
                form.warn(Words.unknown("plural form", name, FORMS));
            }
            // Such a form as "one" may spell its number out.
            checkForm(form, wanted, /* needsAll= */ name.equals(USUAL_FORM));
        });
    }

    private static void checkForm(Field form, Set<String> wanted, boolean needsAll) {
        String translation = form.text("");
        Set<String> found = placeholdersIn(translation);
        for (String placeholder : found) {
            if (!wanted.contains(placeholder)) {
                form.warn("the original has no " + placeholder + ". What is in braces is never translated.");
            }
        }
        for (String placeholder : wanted) {
            if (needsAll && !translation.isEmpty() && !found.contains(placeholder)) {
                form.warn("the translation leaves out " + placeholder);
            }
        }
    }

    /** With their braces. */
    private static Set<String> placeholdersIn(String text) {
        Set<String> placeholders = new TreeSet<>();
        int open = -1;
        for (int i = 0; i < text.length(); i++) {
            if (text.charAt(i) == '{') {
                open = i;
            } else if (text.charAt(i) == '}' && open >= 0) {
                placeholders.add(text.substring(open, i + 1));
                open = -1;
            }
        }
        return placeholders;
    }

    private static boolean isBlank(Json entry) {
        Json form = usualForm(entry);
        return form.type != Json.Type.TEXT || form.text.isEmpty();
    }

    private static Json usualForm(Json entry) {
        return entry.type == Json.Type.OBJECT ? entry.member(USUAL_FORM) : entry;
    }
}
