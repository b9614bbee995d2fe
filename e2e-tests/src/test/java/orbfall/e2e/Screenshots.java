package orbfall.e2e;

import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.ScreenshotAnimations;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import orbfall.core.bot.BotType;
import orbfall.core.json.Json;
import orbfall.core.json.JsonParser;
import orbfall.core.json.Problems;
import orbfall.core.level.Realm;
import orbfall.core.world.Run;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Takes the pictures in {@code docs/images} from the running game. {@code scripts/screenshots} runs it. */
class Screenshots {
    private static final String FINE = "manual quality='high' style='width: 100vw; height: 100vh'";

    private static GamePage desktop() {
        return new GamePage(Browsers.chromium(), 1280, 720).embed(FINE).awaitReady();
    }

    /** Plays a room's walkthrough up to an event {@code e} for which a condition holds, and some ticks on. */
    private static GamePage playTo(GamePage game, String room, String realm, String condition, int ticksAfter) {
        game.page.evaluate(
                "replay => game.playReplay(replay)",
                Walkthrough.of(room, realm, 1).replay());
        game.eval("""
        for (let ticks = 0; !game.step(1).some(e => %s); ticks++) {
          if (ticks > 9000) throw new Error('It never happened');
        }
        game.step(%d).length""".formatted(condition, ticksAfter));
        return game;
    }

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
    void takeDailyBrawl() throws IOException {
        Sheet sheet = new Sheet(2, 800);
        try (GamePage game = desktop()) {
            game.page.clock().setFixedTime("2027-03-09T18:00:00Z");
            game.embed(FINE + " mode='daily'").awaitReady().eval("""
                    const save = JSON.parse(game.exportSave());
                    save.runs = {};
                    save.record.daily = [[8, 3, 7340, 17], [8, 1, 5580, 13], [7, 1, 8720, 17], [6, 1, 2090, 8]].map(
                      ([day, players, score, waves]) => ({ date: `2027-03-0${day}`, players, assisted: false, score, waves }));
                    game.importSave(JSON.stringify(save))""");
            game.eval(BrawlIT.WIN_ARENA);
            sheet.add(game.picture(), "");
            game.page.locator(".boon-card").first().click();
            game.eval("game.step(2).length");
            sheet.add(game.loseEveryLife().picture(), "");
            sheet.add(game.awaitPresses().press("daily").picture(), "");
            sheet.add(playTo(game, "brawl-vs-queen", Realm.MAIN, "true", 590).picture(), "");
        }
        sheet.write("daily-brawl");
    }

    @Test
    void takeRace() throws IOException {
        RaceScript slow = RaceScript.of("dune-gate", BotType.CLUMSY);
        RaceScript fast = RaceScript.of("dune-gate", BotType.EXACT);
        Sheet sheet = new Sheet(2, 800);
        try (GamePage game = desktop()) {
            game.eval("""
                    const save = JSON.parse(game.exportSave());
                    save.record.finished = ['dune-gate', 'rolling-hall'];
                    save.record.times = { 'island-landing': 884, 'windmill-hill': 2310, 'orb-garden': 2780 };
                    game.importSave(JSON.stringify(save))""");
            sheet.add(game.press("map").picture(), "");
            sheet.add(game.press("races").picture(), "");
            game.page.click("[data-subject=dune-gate]");
            slow.finish(game, 0);
            game.eval("game.restart()");
            fast.play(game, 0, 420);
            sheet.add(game.picture(), "");
            fast.finish(game, 420);
            sheet.add(game.picture(), "").write("race");
        }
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

    /** Goes on from a released save, with some fields of its run changed. They are JavaScript. */
    private static GamePage resumeWith(GamePage game, String fields) throws IOException {
        game.page.evaluate(
                """
                text => {
                  const save = JSON.parse(text);
                  Object.assign(save.runs.adventure, { ticks: 260000, falls: 37, coins: 142, %s });
                  return game.importSave(JSON.stringify({ ...save, settings: {} }));
                }""".formatted(fields),
                Files.readString(Path.of("../game-core/src/test/resources/released/save-1.json")));
        return game;
    }

    /** Turns the pages of whatever is said, and lets scenes play, until a condition holds. */
    private static GamePage waitUntil(GamePage game, String condition) {
        game.eval("""
                for (let steps = 0; !(%s); steps++) {
                  if (steps > 900) throw new Error('It never happened');
                  game.step(15, { use: game.state().hold === 'dialogue' && steps %% 2 === 0 });
                }""".formatted(condition));
        return game;
    }

    @Test
    void takeScreens() throws IOException {
        Sheet screens = new Sheet(2, 800);
        try (GamePage game = desktop()) {
            screens.add(
                    ImageIO.read(new ByteArrayInputStream(
                            game.embed(FINE.replace("manual", "")).screenshot())),
                    "");
            game.embed(FINE.replace("manual", "autoplay"))
                    .awaitReady()
                    .page
                    .waitForFunction("document.fonts.size === 2");
            screens.add(game.picture(), "");

            game.embed(FINE).awaitReady().eval("game.spawn('purse', game.state().player.at); game.step(5).length");
            resumeWith(game, """
                    room: 'temple-pond', orbs: [0, 1, 2, 3, 4, 6], falseOrbs: [6],
                    flags: ['sphinx-beaten', 'serpent-beaten', 'crab-furnace-beaten']""");
            game.eval("game.step(30).length");
            screens.add(game.press("pause").picture(), "");
            screens.add(game.press("map").picture(), "");
            screens.add(game.press("back").press("settings").picture(), "");
            screens.add(game.press("back").openSettings("controls").picture(), "");
            screens.add(game.press("back").press("earlier-runs").picture(), "");
            screens.add(game.press("back").press("resume").loseEveryLife().picture(), "");

            resumeWith(game, """
                    room: 'lamp-room', orbs: [...Array(12).keys()], falseOrbs: [],
                    flags: ['warden-iron-met', 'warden-iron-down', 'warden-bone-down', 'warden-fire-down']""");
            waitUntil(game, "game.shadowRoot.querySelector('.results.on')");
            screens.add(game.picture(), "");
            game.awaitPresses().press("credits").eval("""
                    const [roll] = game.shadowRoot.querySelector('.roll').getAnimations();
                    Object.assign(roll, { currentTime: 15000, playbackRate: 0 }).currentTime""");
            screens.add(game.picture(), "");
        }
        screens.write("screens");
    }

    @Test
    void takePlayersPage() throws IOException {
        try (GamePage game = new GamePage(Browsers.chromium(), 1280, 720)) {
            SimulatedPads pads = new SimulatedPads(game);
            game.embed(FINE).awaitReady().page.waitForFunction("document.fonts.size === 2");
            game.press("pause").press("players").press("join-keys");
            pads.plug(0);
            pads.tap(0, SimulatedPads.START);
            Sheet.write("players-page", game.picture());
        }
    }

    @Test
    void takeDialogues() throws IOException {
        Sheet screens = new Sheet(2, 800);
        try (GamePage game = desktop()) {
            playTo(game, "sphinx-court", Realm.MAIN, "true", 0).eval("""
                    while (!game.state().dialogue?.choices.length) game.step(1);
                    window.wantsPicture = true;
                    game.setFlag('leaves-the-replay');
                    game.step(200, {}).length""");
            screens.add(game.picture(), "");
            screens.add(game.press("pause").press("last-dialogue").picture(), "");

            game.embed(FINE + " mode='brawl'")
                    .awaitReady()
                    .eval(
                            "game.damage(game.step(200).findLast(e => e.type === 'spawned').entity, 99); game.step(30).length");
            screens.add(game.press("pause").press("restart").picture(), "");

            game.embed(FINE).awaitReady().picture();
            game.eval("""
                    const gl = WebGL2RenderingContext.prototype;
                    const clear = gl.clear;
                    gl.clear = () => { gl.clear = clear; throw new Error('A fault for the picture'); };
                    game.step(1).length""");
            game.hud("fault").waitFor();
            screens.add(ImageIO.read(new ByteArrayInputStream(game.screenshot())), "");
        }
        screens.write("dialogues");
    }

    @Test
    void takePhone() throws IOException {
        try (GamePage game = GamePage.phone(844, 390).embed(FINE).awaitReady()) {
            Sheet.write(
                    "phone",
                    playTo(game, "white-water", Realm.MAIN, "e.type === 'spawned' && e.model === 'ice_platform'", 70)
                            .picture());
        }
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
