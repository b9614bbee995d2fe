package orbfall.e2e;

import static orbfall.e2e.Gallery.FINE;
import static orbfall.e2e.Gallery.desktop;
import static orbfall.e2e.Gallery.playTo;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import javax.imageio.ImageIO;
import orbfall.core.bot.BotType;
import orbfall.core.level.Realm;
import org.junit.jupiter.api.Test;

/** Takes the pictures of screens for {@code docs/images}. {@code scripts/screenshots} runs it. */
class MenuScreenshots {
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
}
