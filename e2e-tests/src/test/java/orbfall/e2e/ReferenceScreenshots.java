package orbfall.e2e;

import static orbfall.e2e.Gallery.FINE;
import static orbfall.e2e.Gallery.desktop;
import static orbfall.e2e.Gallery.playTo;

import com.microsoft.playwright.Page;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import orbfall.core.level.Realm;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Takes the pictures of each room and hazard, and of the makers' examples. {@code scripts/screenshots} runs it. */
class ReferenceScreenshots {
    @Test
    void takeNeon() throws IOException {
        try (GamePage game = desktop().load(LooksIT.example())) {
            game.eval("""
                    game.step(20, { move: [-1, 0] });
                    game.step(200);
                    for (let angle = 0.2; angle < 6.3; angle += Math.PI / 8) {
                      const [x, z] = [Math.sin(angle), Math.cos(angle)];
                      game.spawn('plasma', [6.5 + 1.5 * x, 1.4, 3.7 + 1.5 * z]);
                      game.steer(game.spawn('needle', [6.5 + 2.5 * x, 1.4, 3.7 + 2.4 * z]), [x / 50, 0, z / 50]);
                    }
                    game.step(2).length""");
            Sheet.write("neon", game.picture());
        }
    }

    @Test
    void takeStraySignal(@TempDir Path folder) throws Exception {
        StraySignal.serve();
        Sheet sheet = new Sheet(2, 800);
        try (GamePage game = desktop()) {
            game.page.evaluate("address => game.load(new URL(address, location))", StraySignal.ADDRESS);
            game.page.evaluate(
                    "replay => game.playReplay(replay)",
                    StraySignal.playedByTheBot(folder).replay());
            for (String moment : List.of("'greenhouse', 1400", "'mill', 2200", "'array', 560", "'core', 3000")) {
                game.eval("""
                        ((room, ticks) => {
                          while (game.state().room !== room) game.step(10);
                          game.step(ticks);
                        })(%s)""".formatted(moment));
                sheet.add(game.picture(), "");
            }
        }
        sheet.write("stray-signal");
    }

    /** A row for each region, with its remixes; then the rest. */
    @Test
    void takeEveryRoom() throws IOException {
        List<String> regions = new ArrayList<>(Walkthrough.CONTENT.rooms);
        List<String> others = List.of(
                "sphinx-court",
                "serpent-pool",
                "crab-furnace",
                "queen-hollow",
                "mender-pit",
                "counterfeit-stage",
                "west-bridge",
                "east-bridge",
                "lighthouse",
                "lamp-room",
                "brawl-meadow",
                "brawl-forge",
                "brawl-works");
        regions.removeAll(others);
        regions.addAll(others);
        Sheet sheet = new Sheet(5, 480);
        try (GamePage game =
                new GamePage(Browsers.chromium(), 800, 450).embed(FINE).awaitReady()) {
            game.page.locator(".hud").evaluate("hud => hud.hidden = true");
            for (String room : regions) {
                boolean hasRemixes = Walkthrough.CONTENT.room(room).contains("\"worlds\"");
                for (String realm : hasRemixes ? List.of(Realm.MAIN, "west", "east") : List.of(Realm.MAIN)) {
                    playTo(game, room, realm, "true", 5).eval("game.hold('pause'); game.step(130).length");
                    sheet.add(game.picture(), game.hud("title").textContent());
                }
            }
        }
        sheet.write("rooms");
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
            game.picture();
            game.page.screenshot(new Page.ScreenshotOptions()
                    .setClip(450, 340, 280, 190)
                    .setPath(Path.of("../docs/images", "hazard-" + name + ".png")));
        }
    }
}
