package orbfall.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.Point;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** A script's scene, banner and question, as the player meets them. */
@Tag("untimed")
class SceneIT {
    private static final String STAGE = GamePage.level("""
            'triggers': [{'flag': 'scene', 'do': [{'scene': [{'banner': 'Big <b>Bob', 'as': 'The Bold'}, {'wait': 240}]}]},
                         {'flag': 'ask', 'do': [{'ask': 'Which?', 'as': 'Rime', 'choices': [
                            {'text': 'One', 'do': [{'setVar': 'answer', 'value': 1}]}, {'text': 'Two', 'do': [{'setVar': 'answer', 'value': 2}]},
                            {'text': 'Three', 'do': [{'setVar': 'answer', 'value': 3}]}]}]}]""");

    /** Hands out animation frames at 60 a second, by script. */
    private static final String FRAMES = """
            let waiting = [], now = 0;
            window.requestAnimationFrame = callback => waiting.push(callback);
            window.runFrames = count => {
              const before = window.game?.state().tick;
              while (count-- > 0) { now += 1000 / 60; waiting.splice(0).forEach(callback => callback(now)); }
              return game.state().tick - before;
            };
            const starter = setInterval(() => waiting.splice(0).forEach(callback => callback(now)), 20);
            window.takeOverFrames = () => clearInterval(starter);""";

    private static void ask(GamePage game) {
        game.load(STAGE).eval("game.focus(); game.setFlag('ask'); game.step(40).length");
        game.awaitFrame();
    }

    private static Object answerGiven(GamePage game) {
        return game.eval("game.step(2); game.state().vars.answer ?? 0");
    }

    @Test
    void aSceneHasALetterboxAndABannerAndHoldingJumpHurriesItToItsEndAndNoFurther() {
        try (GamePage game = new GamePage()) {
            game.page.addInitScript(FRAMES);
            game.embed("autoplay quality='low'").awaitReady().load(STAGE);
            game.eval("takeOverFrames(); game.focus(); runFrames(5); game.setFlag('scene')");
            assertThat(game.number("runFrames(20)")).isBetween(19.0, 21.0);
            game.hud("banner").waitFor();
            game.eval("game.shadowRoot.getAnimations().forEach(animation => animation.finish())");
            assertThat(game.hud("banner").innerText()).isEqualToIgnoringWhitespace("BIG <B>BOB The Bold");
            assertThat(game.hud("fast-forward").innerText()).isEqualTo("Hold Space to hurry");
            assertThat(game.hud("hearts").isVisible()).isFalse();

            game.page.keyboard().down("Space");
            assertThat(game.number("runFrames(10)")).as("a short press").isBetween(9.0, 11.0);
            assertThat(game.number("runFrames(10); runFrames(20)")).isBetween(78.0, 82.0);

            game.eval("while (game.state().scene) runFrames(1)");
            assertThat(game.number("runFrames(5)")).isBetween(4.0, 6.0);
            assertThat(game.eval("game.state().player.grounded")).isEqualTo(true);
            assertThat(game.hud("hearts").isVisible()).isTrue();
        }
    }

    @Test
    void keysAPadAndTheMouseEachAnswerAQuestionAndAReplayKeepsTheClick() {
        try (GamePage game = new GamePage()) {
            SimulatedPad pad = new SimulatedPad(game, "standard");
            ask(game.manual());
            assertThat(game.hud("narration").textContent()).isEqualTo("Rime: Which? Answer 1 of 3: One");
            game.page.keyboard().press("ArrowDown");
            game.eval("game.step(2).length");
            assertThat(game.page.innerText(".answer.picked")).isEqualTo("Two");
            assertThat(game.hud("narration").textContent()).isEqualTo("Answer 2 of 3: Two");
            game.page.keyboard().press("KeyE");
            assertThat(answerGiven(game)).isEqualTo(2);

            ask(game);
            for (String control : List.of("right", "down", "jump")) {
                pad.down(control);
                game.eval("game.step(2).length");
                pad.up(control);
                game.eval("game.step(2).length");
            }
            assertThat(answerGiven(game)).isEqualTo(3);

            ask(game);
            game.page.click(".answer:nth-child(2)");
            assertThat(answerGiven(game)).isEqualTo(2);
            assertThat(game.eval("[game.state().paused, document.activeElement === game]"))
                    .isEqualTo(List.of(false, true));
            assertThat(
                            game.eval(
                                    "game.playReplay(game.exportReplay()).then(() => game.step(60) && game.state().vars.answer)"))
                    .isEqualTo(2);
        }
    }

    @Test
    void onlyADeliberateTapOnAnAnswerGivesIt() {
        try (GamePage game = GamePage.phone(780, 440).manual()) {
            ask(game);
            Point third = new Fingers(game).middleOfElement(".answer:last-child");

            game.page.touchscreen().tap(300, 100);
            assertThat(answerGiven(game)).as("beside the answers").isEqualTo(0);
            game.page.touchscreen().tap(third.x, third.y);
            assertThat(answerGiven(game)).as("in a burst of taps").isEqualTo(0);

            game.eval("game.step(30).length");
            game.page.touchscreen().tap(third.x, third.y);
            assertThat(answerGiven(game)).isEqualTo(3);
        }
    }
}
