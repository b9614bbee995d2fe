package orbfall.core;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import orbfall.core.bot.BotType;
import orbfall.core.json.JsonParser;
import orbfall.core.json.Problems;
import org.assertj.core.api.InstanceOfAssertFactories;
import org.junit.jupiter.api.Test;

/** Files as released versions wrote them. They are never edited: every later release must open them whole. */
class ReleasedFilesTest {
    private static String file(String name) throws IOException {
        return Files.readString(Path.of("src/test/resources/released", name));
    }

    @Test
    void aSaveOfVersionOne() throws IOException {
        Game game = new Game();

        game.importSave(file("save-1.json"));

        assertThat(game.state())
                .containsEntry("room", "frost-ford")
                .containsEntry("world", "main")
                .containsEntry("flags", List.of("boneyard-cleared", "ridge-cleared"))
                .containsEntry(
                        "orbs",
                        Map.of(
                                "count",
                                3.0,
                                "run",
                                List.of(0.0, 6.0, 128.0),
                                "ever",
                                List.of(0.0, 6.0, 128.0, 3.0, 41.0)));
        assertThat(game.state().get("player"))
                .asInstanceOf(InstanceOfAssertFactories.MAP)
                .containsEntry("coins", 23.0)
                .containsEntry("lives", 4.0)
                .containsEntry("health", 6.0)
                .containsEntry("tools", List.of("icicle", "boomerang", "shield"));
        Map<String, Object> before =
                JsonParser.parse(file("save-1.json"), new Problems("")).json().toMap();
        Map<String, Object> after =
                JsonParser.parse(game.exportSave(), new Problems("")).json().toMap();
        assertThat(after.get("runs")).isEqualTo(before.get("runs"));
    }

    @Test
    void aLevelOfVersionOne() throws IOException {
        Play play = Play.of(file("level-1.json"), "level-1.json", 0);

        // The file has two mistakes, neither of which may keep it from being played.
        assertThat(play.session.warnings())
                .satisfiesExactly(
                        sound -> assertThat(sound).contains("unknown sound \"tick\""),
                        patch -> assertThat(patch).contains("in the west world", "unknown hazard \"flame\""));
        assertThat(play.isFinishedBy(BotType.EXACT, 0)).isTrue();
        assertThat(play.signals()).containsExactly("wave-over");
        assertThat(play.world().run.orbs).containsExactly(2);
    }
}
