package orbfall.web;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import orbfall.core.item.UseButton;
import orbfall.core.json.JsonParser;
import orbfall.core.json.Problems;
import orbfall.core.json.Words;
import orbfall.core.level.Boon;
import orbfall.core.model.Loadout;
import orbfall.core.save.SaveNotice;
import orbfall.web.input.Control;
import orbfall.web.settings.Option;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

/** The string table has exactly the keys that the code asks for. */
class StringsTest {
    private static final List<String> SOURCES =
            List.of("../static/ui", "../static/element", "../static/links", "src/main/java");
    private static final String KEY = "[a-z_-]+(?:\\.[\\w-]+)+";

    private static final Set<String> defined = new TreeSet<>();
    private static final Set<String> used = new TreeSet<>();

    /** Keys that the code puts together from a name, which no search of it can find. */
    private static List<String> composedKeys() throws IOException {
        List<String> keys = new ArrayList<>();
        Stream.of("option.%s", "option.%s.help").forEach(key -> keys.addAll(keysOf(key, Option.values())));
        keys.addAll(keysOf("saving.%s", SaveNotice.Kind.values()));
        keys.addAll(keysOf("control.%s", Control.values()));
        keys.addAll(keysOf("verb.%s", UseButton.Verb.values()));
        keys.addAll(List.of("verb.move", "verb.throw", "verb.float", "verb.free", "verb.land", "verb.revive"));
        keys.addAll(keysOf("tool.%s", Loadout.Tool.values()));
        JsonParser.parse(Files.readString(Path.of("../static/content/" + Boon.FILE)), new Problems(Boon.FILE))
                .get("boons")
                .members()
                .keySet()
                .forEach(boon -> keys.addAll(List.of("boon." + boon, "boon." + boon + ".text")));
        return keys;
    }

    private static List<String> keysOf(String pattern, Enum<?>[] names) {
        return Stream.of(names).map(name -> pattern.formatted(Words.of(name))).toList();
    }

    /** A key is what is given to a lookup, or any quoted name that begins as one of the table's does. */
    @BeforeAll
    static void readTheTableAndTheCode() throws IOException {
        String table = Files.readString(Path.of("../static/ui/strings/en.json"));
        defined.addAll(
                JsonParser.parse(table, new Problems("en.json")).members().keySet());
        String groups = defined.stream()
                .map(key -> key.substring(0, key.indexOf('.')))
                .distinct()
                .collect(Collectors.joining("|"));
        Pattern use = Pattern.compile("(?:\\bt\\('|data-(?:text|label)=\"|['\"](?=(?:" + groups + ")\\.))(" + KEY
                + ")(?<!\\.(?:js|css|html|json))['\"]");
        for (String folder : SOURCES) {
            try (Stream<Path> files = Files.walk(Path.of(folder))) {
                for (Path file : files.filter(StringsTest::isCode).toList()) {
                    use.matcher(Files.readString(file)).results().forEach(found -> used.add(found.group(1)));
                }
            }
        }
        used.addAll(composedKeys());
    }

    private static boolean isCode(Path file) {
        return file.toString().matches(".*\\.(js|html|java)");
    }

    @Test
    void everyKeyThatIsUsedHasAString() {
        assertThat(used.stream().filter(key -> !defined.contains(key))).isEmpty();
    }

    @Test
    void everyStringIsUsed() {
        assertThat(defined.stream().filter(key -> !used.contains(key))).isEmpty();
    }
}
