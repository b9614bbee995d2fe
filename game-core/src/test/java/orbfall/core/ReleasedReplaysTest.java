package orbfall.core;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import java.util.zip.GZIPInputStream;
import orbfall.core.json.Json;
import orbfall.core.json.JsonParser;
import orbfall.core.json.Problems;
import org.assertj.core.api.InstanceOfAssertFactories;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Replays as released versions wrote them. Each must end where the release that wrote it ended it, whatever the state's
 * hash and the rules' version have become. Neither the replays nor their entries in {@code replay-endings.json} are
 * ever edited.
 */
class ReleasedReplaysTest {
    private static final Path RELEASED = Path.of("src/test/resources/released");

    static List<String> replays() throws IOException {
        try (Stream<Path> files = Files.list(RELEASED)) {
            return files.map(file -> file.getFileName().toString())
                    .filter(name -> name.matches("replay-\\d.*"))
                    .sorted()
                    .toList();
        }
    }

    @ParameterizedTest
    @MethodSource("replays")
    void aReleasedReplayEndsWhereItEnded(String name) throws IOException {
        Map<String, Object> ending = endings().member(name).toMap();
        Game game = new Game();

        game.playReplay(read(name));
        List<Map<String, Object>> events = game.step(((Number) ending.get("ticks")).intValue());

        assertThat(events).filteredOn("type", "error").isEmpty();
        assertThat(game.state()).containsEntry("room", ending.get("room"));
        assertThat(game.state().get("orbs"))
                .asInstanceOf(InstanceOfAssertFactories.MAP)
                .containsEntry("count", ending.get("orbs"));
        assertThat(game.state().get("player"))
                .asInstanceOf(InstanceOfAssertFactories.MAP)
                .containsEntry("at", ending.get("at"))
                .containsEntry("health", ending.get("health"))
                .containsEntry("coins", ending.get("coins"))
                .containsEntry("lives", ending.get("lives"));
    }

    @Test
    void everyEndingStillHasItsReplay() throws IOException {
        assertThat(replays())
                .containsExactlyInAnyOrderElementsOf(endings().toMap().keySet());
    }

    @Test
    void aReleasedReplayMakesTheHostsCallsAgain() throws IOException {
        Game game = new Game();

        game.playReplay(read("replay-1.json"));

        assertThat(game.step(41)).extracting(event -> event.get("entity")).contains("called-in");
    }

    private static Json endings() throws IOException {
        return JsonParser.parse(read("replay-endings.json"), new Problems("endings"))
                .json();
    }

    private static String read(String name) throws IOException {
        InputStream file = Files.newInputStream(RELEASED.resolve(name));
        try (InputStream text = name.endsWith(".gz") ? new GZIPInputStream(file) : file) {
            return new String(text.readAllBytes(), StandardCharsets.UTF_8);
        }
    }
}
