package orbfall.e2e;

import static orbfall.e2e.Gallery.FINE;
import static orbfall.e2e.Gallery.desktop;
import static orbfall.e2e.Gallery.playTo;

import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.ScreenshotAnimations;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import orbfall.core.json.Json;
import orbfall.core.json.JsonParser;
import orbfall.core.json.Problems;
import orbfall.core.level.Realm;
import orbfall.core.world.Run;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Takes the pictures of play for {@code docs/images}. {@code scripts/screenshots} runs it. */
class PlayScreenshots {
    @ParameterizedTest
    @CsvSource(
            delimiter = ';',
            quoteCharacter = '|',
            value = {
                "landing; island-landing; main; true; 85",
                "windmill; windmill-hill; main; true; 1900",
                "garden; orb-garden; main; true; 990",
                "sphinx; sphinx-court; main; true; 708",
                "serpent; serpent-pool; main; true; 2285",
                "crab; crab-furnace; main; true; 2458",
                "queen; queen-hollow; main; true; 1355",
                "mender; mender-pit; main; true; 1972",
                "counterfeiter; counterfeit-stage; main; true; 2830",
                "boneyard; boneyard; main; e.type === 'revived'; 8",
                "orb; temple-summit; main; e.type === 'orb'; 28",
                "west; pyramid-crown; west; true; 700",
                "east; chasm-falls; east; true; 700",
                "brawl; brawl-forge; main; e.type === 'scored' && e.land && e.score > 150; 8"
            })
    void takeMoment(String name, String room, String realm, String condition, int ticksAfter) throws IOException {
        try (GamePage game = desktop()) {
            Sheet.write(name, playTo(game, room, realm, condition, ticksAfter).picture());
        }
    }

    /** A run with the first so many true orbs, both followers, and some flags. */
    private static Run runIn(String room, int orbs, String... flags) {
        Run run = new Run(0);
        run.room = room;
        Stream.of(0, 128, 256)
                .flatMap(offset -> IntStream.range(0, 12).mapToObj(id -> id + offset))
                .limit(orbs)
                .forEach(run.orbs::add);
        run.followers.addAll(List.of("rime", "tuck"));
        run.flags.addAll(List.of(flags));
        return run;
    }

    private static BufferedImage pictureOf(GamePage game, String replay, int tick) throws IOException {
        game.page.evaluate("replay => game.playReplay(replay)", replay);
        game.eval("game.step(%d).length".formatted(tick));
        return game.picture();
    }

    @Test
    void takeLighthouse() throws IOException {
        Sheet stages = new Sheet(2, 800);
        try (GamePage game = desktop()) {
            for (int orbs : List.of(1, 12)) {
                Run run = runIn("lighthouse", orbs, "lighthouse-seen", "warden-heard");
                stages.add(pictureOf(game, Walkthrough.replayOfArrival(run), 300), "");
            }
        }
        stages.write("lighthouse");
    }

    @Test
    void takeWarden() throws IOException {
        String fight = Walkthrough.from(runIn("lamp-room", 12)).replay();
        String lastForm = Walkthrough.from(runIn("lamp-room", 4, "warden-iron-down", "warden-bone-down"))
                .replay();
        try (GamePage game = desktop()) {
            new Sheet(2, 800)
                    .add(pictureOf(game, fight, 500), "")
                    .add(pictureOf(game, fight, 890), "")
                    .add(pictureOf(game, fight, 3530), "")
                    .add(pictureOf(game, lastForm, 1165), "")
                    .write("warden");
        }
    }

    @ParameterizedTest
    @CsvSource({"dim, 5, 1270", "restored, 12, 1350", "radiant, 36, 1685", "counterfeit, 8, 1370"})
    void takeEnding(String ending, int orbs, int tick) throws IOException {
        Run run = runIn(
                "lamp-room",
                orbs,
                "warden-iron-met",
                "warden-iron-down",
                "warden-bone-down",
                "warden-fire-down",
                "warden-beaten");
        if (ending.equals("counterfeit")) {
            run.falseOrbs.add(3);
        }
        try (GamePage game = desktop()) {
            Sheet.write(
                    "ending-" + ending, pictureOf(game, Walkthrough.from(run).replay(), tick));
        }
    }

    /** The assist needs running time, so here each frame comes only when {@code playFrames} asks for it. */
    @Test
    void takeRewind() throws IOException {
        Sheet strip = new Sheet(2, 800);
        try (GamePage game = new GamePage(Browsers.chromium(), 1280, 720)) {
            game.embed(FINE.replace("manual", "autoplay"))
                    .awaitReady()
                    .page
                    .waitForFunction("document.fonts.size === 2");
            game.eval("""
                    () => {
                      const waiting = [];
                      let now = performance.now();
                      window.requestAnimationFrame = callback => waiting.push(callback);
                      window.playFrames = count => {
                        while (count-- > 0) {
                          window.wantsPicture = count === 0;
                          now += 16.667;
                          waiting.splice(0).forEach(callback => callback(now));
                        }
                      };
                      window.isWaiting = () => waiting.length > 0;
                    }""");
            while (!Boolean.TRUE.equals(game.eval("isWaiting()"))) {
                game.page.screenshot();
            }
            game.eval("game.importSave(JSON.stringify({ ...JSON.parse(game.exportSave()), settings: { rewind: 1 } }))");
            playTo(game, "temple-pond", Realm.MAIN, "true", 420).eval("""
                    game.focus();
                    game.setFlag('leaves-the-replay');
                    for (let ticks = 0; ticks < 600 && game.state().hold !== 'minipause'; ticks++) {
                      game.step(1, { move: [0.4, -1] });
                    }""");
            for (int frames : List.of(80, 52, 18, 18)) {
                game.eval("playFrames(%d)".formatted(frames));
                byte[] picture =
                        game.page.screenshot(new Page.ScreenshotOptions().setAnimations(ScreenshotAnimations.DISABLED));
                strip.add(ImageIO.read(new ByteArrayInputStream(picture)), "");
                game.page.keyboard().down("KeyR");
            }
        }
        strip.write("rewind");
    }

    /** A fight that is set up by hand, in an arena without its waves, and with a shot of its own. */
    @Test
    void takeFourPlayers() throws IOException {
        try (GamePage game = desktop()) {
            Json arena = JsonParser.parse(Walkthrough.CONTENT.room("brawl-meadow"), new Problems("arena"))
                    .json();
            game.page.evaluate("""
                    text => {
                      const { format, version, theme, terrain, surfaces, hazards, entities } = JSON.parse(text);
                      const shot = { camera: [12.4, 3.4, 6.6], distance: 20, pitch: 28, heading: 6, ticks: 0 };
                      return game.load({ format, version, theme, terrain, surfaces, hazards, entities,
                                         start: [14.5, 2, 5.5], triggers: [{ do: [shot] }] });
                    }""", arena.toString());
            game.eval("""
                    const walk = places => {
                      for (let tick = 0; tick < 150; tick++) {
                        game.step(1, game.state().players.map(({ at }, seat) => {
                          const way = [places[seat][0] - at[0], places[seat][1] - at[2]];
                          return { move: way.map(part => Math.hypot(...way) < 0.15 ? 0 : part / Math.hypot(...way)) };
                        }));
                      }
                    };
                    [game.join(), game.join(), game.join()].forEach((id, index) => game.damage(id, [1, 0, 2][index]));
                    game.step(200, {});
                    walk([[12.4, 6.2], [9, 6.2], [14.5, 5.4], [15.8, 6.4]]);
                    walk([[12.4, 6.2], [9, 9.2], [14.5, 5.4], [15.8, 9]]);
                    game.step(3, [[-0.1, 0.3], [-0.3, 0.15], [0.2, 0.3], [-0.3, 0.2]].map(move => ({ move })));
                    game.step(200, {});
                    [['sentry', 11.6, 6.9], ['rattler', 7.8, 9.8], ['sentry', 14.6, 9.8], ['spiderling', 17.9, 9.6],
                     ['spiderling', 12.6, 11], ['slinger', 10.4, 4.4], ['lidded_guard', 6.4, 5.6], ['bat', 17.4, 5.6]]
                      .forEach(([model, x, z]) => game.spawn(model, [x, 2, z]));
                    game.step(4, {});
                    game.step(14, [{}, {}, { jump: true }, {}]);
                    game.step(1, [{ strike: true }, { strike: true }, { strike: true, jump: true }, { strike: true }]);
                    game.step(8, {}).length""");
            Sheet.write("co-op", game.picture());
        }
    }

    @Test
    void takeMotion() throws IOException {
        Sheet strip = new Sheet(6, 260);
        try (GamePage game =
                playTo(desktop(), "armoury", Realm.MAIN, "e.type === 'hit' && e.by === 'player' && e.tick > 400", 0)) {
            for (int frame = 0; frame < 12; frame++) {
                strip.add(game.picture().getSubimage(320, 270, 340, 260), "");
                game.eval("game.step(7)");
            }
        }
        strip.write("motion");
    }
}
