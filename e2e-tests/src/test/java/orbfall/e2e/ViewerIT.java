package orbfall.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.options.BoundingBox;
import com.microsoft.playwright.options.FilePayload;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

class ViewerIT {
    private static final Path RELEASED = Path.of("../game-core/src/test/resources/released/replay-1.json");
    private static final String COIN_AND_WORDS = GamePage.level("""
            'entities': [{'model': 'coin', 'at': [6, 1, 1.5]}],
            'triggers': [{'flag': 'talk', 'do': [{'talk': 'Well walked.', 'as': 'Rime'}]}]""");

    /** Waits until the picture has come to a tick. */
    private static void awaitTick(GamePage game, int tick) {
        game.page.waitForSelector(".seek-bar[aria-busy=false][aria-valuenow='" + tick + "']");
    }

    private static int tick(GamePage game) {
        game.awaitFrame();
        return Integer.parseInt(game.hud("seek-bar").getAttribute("aria-valuenow"));
    }

    private static String watched(GamePage game, String part) {
        return game.page.textContent(".viewer-stage [data-hud=" + part + "]");
    }

    private static void choose(GamePage game, String text) {
        FilePayload file = new FilePayload("replay.json", "application/json", text.getBytes(StandardCharsets.UTF_8));
        game.page.waitForFileChooser(() -> game.press("import")).setFiles(file);
    }

    @Test
    void theRunSoFarIsWatchedWithKeysAPadAndAMouseAndTheRealGameKnowsNothingOfIt() throws IOException {
        try (GamePage game = new GamePage()) {
            SimulatedPad pad = new SimulatedPad(game, "standard");
            game.manual().load(COIN_AND_WORDS).eval("""
                    game.step(1800); game.step(100, { move: [1, 0] }); game.setFlag('talk'); game.step(100); game.pause();
                    window.heard = 0;
                    for (const type of ['room', 'spawned', 'pickup', 'error']) {
                      game.addEventListener(`orbfall-${type}`, () => heard++);
                    }""");
            String standing = "[game.state().hash, game.exportSave(), game.exportReplay(), heard]";
            Object before = game.eval(standing);

            game.press("watch").page.waitForSelector(".seek-bar:not([aria-valuenow='0']):focus");
            game.page.keyboard().press("Space");
            game.page.keyboard().press("End");
            awaitTick(game, 2000);
            assertThat(watched(game, "coins")).isEqualTo("1");
            assertThat(game.page.innerText(".viewer-stage [data-hud=line]")).isEqualTo("Well walked.");
            assertThat(game.page.locator(".viewer-stage .typing").count()).isZero();

            game.page.keyboard().press("Comma");
            awaitTick(game, 1999);
            pad.tap("left", "left");
            awaitTick(game, 1799);
            assertThat(watched(game, "coins")).isEqualTo("0");
            assertThat(game.page.isVisible(".viewer-stage .speech-box")).isFalse();
            game.page.click("[data-viewer=step]");
            awaitTick(game, 1800);
            game.hud("seek-bar").click();
            assertThat(tick(game)).isBetween(990, 1010);

            game.page.click("[data-viewer=faster]");
            game.page.keyboard().press("Equal");
            assertThat(game.hud("viewer-speed").textContent()).isEqualTo("4×");
            game.page.keyboard().press("End");
            pad.tap("up", "left", "jump");
            awaitTick(game, 2000);
            game.page.waitForSelector("[data-viewer=toggle][aria-label=Play]");

            Path saved =
                    game.page.waitForDownload(() -> game.press("save-watched")).path();
            assertThat(Files.readString(saved)).isEqualTo(game.eval("game.exportReplay()"));
            pad.tap("use");
            assertThat(game.screen()).isEqualTo("pause");
            assertThat(game.eval(standing)).isEqualTo(before);
        }
    }

    @Test
    void aReleasedFileOpensFromTheTitleUnderAFingerAndADamagedOneIsRefused() throws IOException {
        String replay = Files.readString(RELEASED);
        try (GamePage game = GamePage.phone(320, 568)) {
            game.embed("autoplay quality='low' style='height: 100vh'").awaitReady();
            choose(game, replay.substring(0, replay.length() / 2));
            game.page.waitForSelector(".notice.on:has-text('replay is damaged')");

            choose(game, replay);
            game.hud("viewer").waitFor();
            game.page.keyboard().press("Period");
            Fingers fingers = new Fingers(game);
            BoundingBox bar = game.hud("seek-bar").boundingBox();
            fingers.drag(fingers.middleOfElement(".seek-bar"), (int) -bar.width / 4, 0);
            assertThat(tick(game)).isBetween(120, 140);
            fingers.tap("[data-viewer=later]");
            awaitTick(game, 518);
            assertThat(watched(game, "coins")).isEqualTo("1");
            assertThat(game.hud("viewer-note").textContent()).isEmpty();

            String altered = ((String) game.eval("game.exportReplay()")).replace("\"hash\":\"", "\"hash\":\"0");
            game.page.evaluate("replay => game.watchReplay(replay)", altered);
            game.page.waitForSelector("[data-hud=viewer-note]:has-text('does not end as it was recorded')");
            assertThat(game.press("back").screen()).isEqualTo("start");
        }
    }
}
