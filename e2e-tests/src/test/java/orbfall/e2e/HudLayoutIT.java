package orbfall.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import com.deque.html.axecore.playwright.AxeBuilder;
import com.microsoft.playwright.Locator;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The HUD with its text at 200%, from the smallest frame to the largest. */
@Tag("untimed")
class HudLayoutIT {
    private static final String SPEECH = "The lamp went out last night, and the islands drift. ".repeat(4) + "Done.";

    private static final String BUSY = GamePage.level("""
            'id': 'island-landing',
            'name': 'A Room With a Long Name', 'player': {'tools': ['icicle', 'shield', 'boomerang']},
            'entities': [{'model': 'sign', 'label': 'A sign that says a fair number of words.', 'at': [3, 1, 1.5]}],
            'waves': [{'entities': [{'model': 'dummy', 'title': 'The Warden, in iron', 'at': [9, 1, 1.5]}]}],
            'triggers': [{'flag': 'talk', 'do': [{'talk': 'SPEECH', 'as': 'The Counterfeiter'}]},
                         {'flag': 'ask', 'do': [{'ask': 'Will you buy an orb?', 'as': 'Rime',
                                                 'choices': [{'text': 'I will take it.'}, {'text': 'No, thank you.'}]}]},
                         {'flag': 'scene', 'do': [{'scene': [{'banner': 'The Counterfeiter', 'as': 'One night only. No refunds.'},
                                                             {'wait': 60}]}]}]""".replace("SPEECH", SPEECH));

    /** Lists what runs off the frame, and what covers something else. */
    private static final String FAULTS = """
            () => {
              game.shadowRoot.getAnimations()
                .filter(animation => animation.effect.getTiming().iterations !== Infinity)
                .forEach(animation => animation.finish());
              const parts = [...game.shadowRoot.querySelectorAll(`.vitals > .hearts, .player-card, .counters, .shortcuts button, .boss, .keys, .orb-row,
                  .captions > *, .buttons > *, .name-plate, .page, .answer, .title-card > *, .fast-forward`)]
                .filter(part => part.checkVisibility({ visibilityProperty: true }))
                .map(part => ({ part, name: part.className || part.textContent.trim(), box: part.getBoundingClientRect() }));
              const isOff = ({ box }) => box.left < 0 || box.top < 0 || box.right > innerWidth || box.bottom > innerHeight;
              const overlap = (a, b) => Math.min(a.right, b.right) - Math.max(a.left, b.left) > 2
                && Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 2;
              const areRound = (a, b) => a.part.matches('.buttons > *') && b.part.matches('.buttons > *');
              const covers = parts.flatMap((a, i) => parts.slice(i + 1)
                .filter(b => !areRound(a, b) && overlap(a.box, b.box)).map(b => `${a.name} is under ${b.name}`));
              return parts.length > 2 ? [...parts.filter(isOff).map(({ name }) => `${name} is off`), ...covers] : ['empty'];
            }""";

    /** Whether the end of the line is in the box's view. */
    private static final String SHOWS_THE_END =
            "page => page.firstElementChild.getBoundingClientRect().bottom <= page.getBoundingClientRect().bottom + 2";

    private static void assertFitsAfter(GamePage game, String script, boolean asksAxe) {
        game.eval(script + "; 0");
        game.awaitFrame();
        assertThat((List<?>) game.eval(FAULTS)).as(script).isEmpty();
        if (asksAxe) {
            assertThat(new AxeBuilder(game.page)
                            .include("orbfall-game")
                            .analyze()
                            .getViolations())
                    .extracting(
                            rule -> rule.getId() + ": " + rule.getNodes().get(0).getHtml())
                    .as(script)
                    .isEmpty();
        }
    }

    @Test
    void fourPlayersEachHaveACardAndAPromptInTheirOwnDevicesNames() {
        try (GamePage game = new GamePage(Browsers.chromium(), 640, 360)) {
            SimulatedPads pads = new SimulatedPads(game);
            game.embed("manual quality='low' save-key='none' style='width: 100vw; height: 100vh'")
                    .awaitReady();
            game.page.waitForFunction("document.fonts.size === 2");
            game.setTextSize(200).load(BUSY).page.focus("orbfall-game");
            game.page.keyboard().press("KeyS");
            game.eval("game.step(1).length");
            pads.plug(0);
            pads.tap(0, SimulatedPads.START);

            assertFitsAfter(game, "game.join(); game.join(); game.step(120)", /* asksAxe= */ false);
            assertThat(Axe.seriousFaults(game)).isEmpty();
            Locator prompts = game.page.locator(".seat-prompt:visible");
            assertThat(prompts.last().innerText()).isEqualToIgnoringWhitespace("Stick Move");

            assertFitsAfter(game, "game.damage('player3', 99); game.damage('player2', 2); game.step(1)", false);
            assertThat(game.page.locator(".player-card").allInnerTexts())
                    .map(String::strip)
                    .containsExactly("5", "3", "Help!", "5");

            assertFitsAfter(
                    game, "['player', 'player3', 'player4'].forEach(id => game.leave(id)); game.step(1)", false);
            assertThat(game.page
                            .locator(".player-card:visible, .seat-prompt:visible")
                            .count())
                    .isZero();
            assertThat(game.hud("hearts").getAttribute("aria-label")).isEqualTo("3 of 5 hearts");
        }
    }

    @ParameterizedTest
    @CsvSource({"320, 180, false", "320, 568, true", "568, 320, false", "3840, 2160, false"})
    void nothingRunsOffOrCoversAnotherAndEveryWordOfALineIsShown(int width, int height, boolean asksAxe) {
        try (GamePage game =
                width < 1000 ? GamePage.phone(width, height) : new GamePage(Browsers.chromium(), width, height)) {
            game.embed("manual quality='low' save-key='none' style='width: 100vw; height: 100vh'")
                    .awaitReady();
            game.page.waitForFunction("document.fonts.size === 2");
            game.setTextSize(200).load(BUSY);

            assertFitsAfter(game, "game.step(30)", asksAxe);
            assertFitsAfter(game, "game.setFlag('scene'); game.step(30)", asksAxe);
            assertFitsAfter(game, "game.step(200); game.setFlag('ask'); game.step(60)", asksAxe);
            assertFitsAfter(
                    game, "game.step(1, { use: true }); game.setFlag('talk'); game.step(100)", /* asksAxe= */ false);

            game.eval("game.focus()");
            for (int presses = 0; !game.hud("page").evaluate(SHOWS_THE_END).equals(true); presses++) {
                assertThat(presses).isLessThan(12);
                game.page.keyboard().press("KeyE");
                assertThat(game.eval("game.step(40); game.state().hold")).isEqualTo("dialogue");
            }
            game.page.keyboard().press("KeyE");
            assertThat(game.eval("game.step(2); game.state().hold")).isNull();
        }
    }
}
