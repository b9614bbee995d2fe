package orbfall.core;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import orbfall.core.json.Words;
import orbfall.core.model.KillTrigger;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class DocsTest {
    private static final Pattern EXAMPLE = Pattern.compile("```json\n(.*?)```", Pattern.DOTALL);

    private static String page(String name) throws IOException {
        return Files.readString(Path.of("../docs", name + ".md"));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "levels",
                "deaths",
                "scripts",
                "hazards",
                "fixtures",
                "items",
                "orbs",
                "brawl",
                "making-a-level",
                "games",
                "looks",
                "lua",
                "game-sounds"
            })
    void everyExampleLoadsWithoutAWarning(String name) throws IOException {
        List<String> examples = EXAMPLE.matcher(page(name))
                .results()
                .map(match -> match.group(1))
                .toList();

        assertThat(examples)
                .isNotEmpty()
                .allSatisfy(level -> assertThat(new Game().load(level)).isEmpty());
    }

    @Test
    void theTableOfKillTriggersHasEachWithItsNumber() throws IOException {
        List<String> triggers = Words.ofAll(KillTrigger.values());
        Stream<String> rows = triggers.stream()
                .filter(trigger -> !trigger.startsWith("script_killentity_user"))
                .map(trigger -> "| " + triggers.indexOf(trigger) + " | `" + trigger + "` |");

        assertThat(page("deaths")).contains(rows.toList());
    }
}
