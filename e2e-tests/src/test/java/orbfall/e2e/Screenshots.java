package orbfall.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Page;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Takes the pictures in {@code docs/images} from the rooms' walkthroughs. {@code scripts/screenshots} runs it. */
class Screenshots {
    @ParameterizedTest
    @CsvSource({"island-landing, 1400, landing", "boneyard, 436, boneyard"})
    void take(String room, int tick, String name) throws IOException {
        Walkthrough walkthrough = Walkthrough.of(room);
        assertThat(walkthrough.hashes()).hasSizeGreaterThan(tick);
        try (GamePage game = new GamePage(Browsers.chromium(), 1280, 720)) {
            game.embed("manual quality='high'").awaitReady();
            game.page.evaluate("replay => game.playReplay(replay)", walkthrough.replay());
            game.eval("game.step(" + tick + ")");
            Files.write(Path.of("../docs/images", name + ".png"), game.screenshot());
        }
    }

    @ParameterizedTest
    @CsvSource({
        "spikes, spikes, 2, 1.5",
        "walkable_spike, walkable_spike, 2, 1.5",
        "temp_fire, temp_fire, 2, 2.4",
        "sand_funnel, sand_funnel, 2, 1.1",
        "water, water, 0, 0.8",
        "lava, water, 0, 0.8",
        "honey, honey, 0, 0.8",
        "hole, hole, ., -1"
    })
    void takeHazard(String name, String type, String floor, double top) throws IOException {
        List<String> rows = new ArrayList<>(Collections.nCopies(12, "'" + "2".repeat(19) + "'"));
        Collections.fill(rows.subList(6, 9), "'22222222" + floor.repeat(3) + "22222222'");
        String level = """
    {'format': 'orbfall-level', 'version': 1, 'name': '', 'start': [7.2, 1, 7.5], 'terrain': %s,
     'player': {'tools': ['%s']},
     'hazards': [{'type': '%s', 'look': '%s', 'speed': 50, 'min': [8, -2, 6], 'max': [11, %s, 9]}]}""".formatted(
                rows, name.equals("water") ? "icicle" : "shield", type, name.equals("lava") ? "lava" : "default", top);
        try (GamePage game = new GamePage(Browsers.chromium(), 1280, 720)) {
            game.embed("manual quality='high'").awaitReady().load(level.replace('\'', '"'));
            game.eval("game.step(80, { icicle: true })");
            game.screenshot();
            game.page.screenshot(new Page.ScreenshotOptions()
                    .setClip(450, 340, 280, 190)
                    .setPath(Path.of("../docs/images", "hazard-" + name + ".png")));
        }
    }
}
