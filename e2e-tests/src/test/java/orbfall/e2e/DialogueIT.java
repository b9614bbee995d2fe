package orbfall.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.ReducedMotion;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

@Tag("untimed")
class DialogueIT {
    private static final String TALK = GamePage.level("""
            'triggers': [{'flag': 'talk', 'do': [{'talk': ['First <b>line.', 'Second line.'], 'as': 'Rime'}]},
                         {'flag': 'more', 'do': [{'talk': 'Another time.'}]}]""");

    private static final String LONG_LINE = "The lamp went out last night, and the islands have begun to drift apart.";
    private static final String SPEECH =
            GamePage.level("'triggers': [{'do': [{'talk': '" + LONG_LINE + "', 'as': 'Rime'}]}]");

    /** The fox stands far to the south, and so low in the picture. */
    private static final String CAST = GamePage.level("""
            'entities': [{'id': 'sly-fox', 'model': 'counterfeiter', 'at': [1.5, 1, 7]}],
            'triggers': [{'flag': 'talk', 'do': [{'talk': 'Psst.', 'as': 'The Sly Fox'}, {'talk': 'Who?', 'as': 'Old Marl'}]}]""");

    private static void strike(GamePage game, int thenTicks) {
        game.page.press("orbfall-game", "KeyJ");
        game.eval("game.step(" + thenTicks + ").length");
    }

    private static String line(GamePage game) {
        game.awaitFrame();
        return game.hud("line").textContent();
    }

    @Test
    void tapsThatWereMeantForTheFightTurnNoPageAndTheReplayAgrees() {
        try (GamePage game = new GamePage().manual().load(TALK)) {
            strike(game, 5);
            game.eval("game.setFlag('talk'); game.step(5)");
            for (int taps = 0; taps < 12; taps++) {
                strike(game, 10);
            }
            assertThat(line(game)).isEqualTo("First <b>line.");
            assertThat(game.page.isVisible(".more")).isFalse();

            game.eval("game.step(30)");
            assertThat(game.page.isVisible(".more")).isTrue();
            strike(game, 5);
            assertThat(line(game)).isEqualTo("Second line.");

            assertThat(game.eval("""
                    async () => {
                      const { tick, hash } = game.state();
                      await game.playReplay(game.exportReplay());
                      game.step(tick);
                      return game.state().hash === hash;
                    }""")).isEqualTo(true);
        }
    }

    @Test
    void aLineIsTypedOutAndAPressFinishesItBeforeAnyTurnsThePage() {
        try (GamePage game = new GamePage().manual().load(SPEECH)) {
            game.eval("game.step(20).length");
            assertThat(game.page.textContent(".untyped")).isNotEmpty().isNotEqualTo(LONG_LINE);
            assertThat(game.hud("narration").textContent()).isEqualTo("Rime: " + LONG_LINE);
            assertThat(game.page.isVisible(".more")).isFalse();

            strike(game, 2);
            assertThat(line(game)).isEqualTo(LONG_LINE);
            assertThat(game.page.locator(".untyped").count()).isZero();
            strike(game, 2);
            assertThat(game.eval("game.state().hold")).isNull();

            game.page.emulateMedia(new Page.EmulateMediaOptions().setReducedMotion(ReducedMotion.REDUCE));
            game.manual().load(SPEECH).eval("game.step(3).length");
            assertThat(line(game)).isEqualTo(LONG_LINE);
            assertThat(game.page.locator(".untyped").count()).isZero();
        }
    }

    @Test
    void aSpeakerWithAFigureHasItsPortraitAndTheBoxKeepsClearOfThem() {
        try (GamePage game = new GamePage().manual()) {
            game.load(CAST).eval("""
                    game.step(100);
                    game.setFlag('talk');
                    game.step(20);
                    window.wantsPicture = true;
                    new Promise(requestAnimationFrame).then(() => window.wantsPicture = false)""");
            assertThat(game.hud("portrait").evaluate("""
                    canvas => {
                      const [red, , blue] = canvas.getContext('2d').getImageData(canvas.width / 2, canvas.height * 0.4, 1, 1).data;
                      return red > blue + 60;
                    }""")).as("the fox's fur").isEqualTo(true);
            assertThat(game.hud("speech-box").boundingBox().y).isLessThan(100);

            game.eval("game.step(1, { use: true }); game.step(20).length");
            game.awaitFrame();
            assertThat(game.hud("portrait").isVisible()).isFalse();
            assertThat(game.hud("initial").innerText()).isEqualTo("M");
            assertThat(game.hud("speech-box").boundingBox().y).isGreaterThan(200);
        }
    }

    @Test
    void aHostsInputTurnsPagesAtItsOwnPaceAndThePauseMenuHasTheLastDialogue() {
        try (GamePage game = new GamePage().manual().load(TALK)) {
            String mash = "for (let i = 0; i < 20; i++) { game.step(1, { strike: true }); game.step(1, {}); }";
            assertThat(game.eval("game.setFlag('talk'); " + mash + " game.state().hold"))
                    .isNull();

            assertThat(game.press("pause").hud("pause").innerText()).contains("Last dialogue");
            assertThat(game.press("last-dialogue").hud("dialogue-log").innerText())
                    .isEqualToIgnoringWhitespace("Rime First <b>line. Rime Second line.");

            game.eval("game.resume(); game.setFlag('more'); " + mash + " game.restart(); game.step(1).length");
            assertThat(game.press("pause")
                            .press("last-dialogue")
                            .hud("dialogue-log")
                            .innerText())
                    .isEqualToIgnoringWhitespace("Another time.");

            assertThat(game.load(TALK).press("pause").hud("pause").innerText()).doesNotContain("Last dialogue");
        }
    }
}
