package orbfall.core.check;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import orbfall.core.files.GameSource;
import orbfall.core.json.Field;
import orbfall.core.json.JsonParser;
import orbfall.core.json.Problems;
import orbfall.core.level.Content;
import orbfall.core.level.GameFiles;
import orbfall.core.model.ItemMode;
import orbfall.core.session.BundledContent;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** The engine and the adventure are whole in each language, with nothing stale and no wrong placeholder. */
class TranslationsTest {
    private static final Path STATIC = Path.of("../static");
    private static final Content LIBRARY = BundledContent.read();
    private static final GameFiles ADVENTURE = GameSource.open(STATIC.resolve("content"));
    private static final GameCheck.Text TEXT =
            GameCheck.read(LIBRARY, ADVENTURE, function -> false).text();

    static List<String> languages() throws IOException {
        return namesIn("ui/strings").stream()
                .map(name -> name.replace(".json", ""))
                .filter(tag -> !tag.equals("en"))
                .toList();
    }

    private static List<String> namesIn(String folder) throws IOException {
        try (Stream<Path> files = Files.list(STATIC.resolve(folder))) {
            return files.map(file -> file.getFileName().toString()).sorted().toList();
        }
    }

    private static Field parse(String path, Problems problems) throws IOException {
        return JsonParser.parse(Files.readString(STATIC.resolve(path)), problems);
    }

    private static Map<String, String> entriesOf(Field table) {
        Map<String, String> entries = new LinkedHashMap<>();
        table.members().forEach((key, entry) -> entries.put(key, entry.json().toString()));
        return entries;
    }

    private static Set<String> textsOfBuiltInModels() throws IOException {
        Problems problems = new Problems("models");
        for (String name : namesIn("content/models")) {
            LIBRARY.catalog.with(parse("content/models/" + name, problems), Set.of());
        }
        ShownText shown = new ShownText();
        shown.addAll(problems.tracked());
        Set<String> texts = new LinkedHashSet<>(shown.all());
        LIBRARY.catalog.all().stream()
                .filter(model -> model.mode() == ItemMode.WEAPON)
                .forEach(model -> texts.add(model.name().replace('_', ' ')));
        return texts;
    }

    private static void assertWhole(GameFiles files, String path, Set<String> sources) {
        Problems problems = new Problems(path);
        LanguageFile file = new LanguageFile(files, path, problems);
        file.check(sources, /* isTranslation= */ true, LIBRARY.engineStrings());
        problems.throwErrors();
        assertThat(file.missing(sources)).as("untranslated in " + path).isEmpty();
        assertThat(problems.warnings()).isEmpty();
        assertThat(files.text(path)).contains("\"translator\": \"Model-translated");
    }

    @Test
    void theEngineAndTheAdventureHaveTheSameLanguages() throws IOException {
        assertThat(languages()).contains("es", "fr", "ja");
        assertThat(TEXT.files().keySet()).containsExactlyInAnyOrderElementsOf(languages());
    }

    @ParameterizedTest
    @MethodSource("languages")
    void theAdventureIsTranslated(String tag) {
        assertThat(TEXT.sources()).hasSizeGreaterThan(600);
        assertWhole(ADVENTURE, TEXT.files().get(tag), TEXT.sources());
    }

    @ParameterizedTest
    @MethodSource("languages")
    void theEngineIsTranslated(String tag) throws IOException {
        String path = "ui/strings/" + tag + ".json";
        assertWhole(GameFiles.of(Map.of(path, Files.readString(STATIC.resolve(path)))), path, textsOfBuiltInModels());
        assertThat(entriesOf(parse(path, new Problems(path)).get("strings")))
                .containsOnlyKeys(LIBRARY.engineStrings().keySet())
                .doesNotContainValue("\"\"");
    }

    @Test
    void noEnglishStringHasChangedSinceItWasTranslated() throws IOException {
        Map<String, String> then = entriesOf(parse("language/translated-from.json", new Problems("then")));
        Map<String, String> now = entriesOf(parse("ui/strings/en.json", new Problems("now")));
        assertThat(now.keySet().stream().filter(key -> !now.get(key).equals(then.get(key))))
                .as("translate these anew, and then copy en.json over translated-from.json")
                .isEmpty();
    }
}
