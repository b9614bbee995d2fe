package orbfall.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class DialogueIT {
    private static final String TALK = GamePage.level("""
            'triggers': [{'flag': 'talk', 'do': [{'talk': ['First <b>line.', 'Second line.'], 'as': 'Rime'}]},
                         {'flag': 'more', 'do': [{'talk': 'Another time.'}]}]""");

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
