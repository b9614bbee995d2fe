package orbfall.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Every screen with its text at 200%, from the smallest frame to the largest. */
@Tag("untimed")
class LargeTextIT {
    private static final String ROOM = GamePage.level("""
            'name': 'A Room With a Long Name', 'walkthrough': [{'wait': 9999}],
            'entities': [{'model': 'orb', 'orbId': 3, 'at': [1.5, 1, 1.5]}],
            'triggers': [{'flag': 'end', 'do': [{'call': 'end_run'}]}]""");

    /** Lists the words and controls that run off the frame or out of their box, and the lists with no room to scroll in. */
    static final String FAULTS = """
            () => {
              const root = game.shadowRoot;
              root.getAnimations().forEach(animation => animation.cancel());
              const shown = selector => [...root.querySelectorAll(`.screen.on :is(${selector})`)]
                .filter(part => part.checkVisibility() && !part.closest('.inline .tile > span'));
              const isOff = part => {
                const { left, right, top, bottom } = part.getBoundingClientRect();
                const box = (part.parentElement.closest('.row, .scrolls, .island') ?? game).getBoundingClientRect();
                const mayScroll = part.parentElement.closest('.scrolls');
                return left < box.left - 1 || right > box.right + 1 || (!mayScroll && (top < 0 || bottom > innerHeight));
              };
              const parts = shown('h2, h3, p, b, kbd, button, input, .value, .tile');
              const lists = shown('.scrolls').filter(list => list.clientHeight < Math.min(list.scrollHeight - 1, 40));
              return parts.length
                ? [...parts.filter(isOff), ...lists].map(part => part.textContent.trim() || part.outerHTML)
                : ['empty'];
            }""";

    private static void assertFits(GamePage game, String screen) {
        assertThat(game.screen()).isEqualTo(screen);
        assertThat((List<?>) game.eval(FAULTS)).as(screen).isEmpty();
    }

    /** A click by script, since a real one waits for several frames, which are slow at the largest size. */
    private static GamePage press(GamePage game, String button) {
        game.page.locator("[data-" + button + "]:visible").dispatchEvent("click");
        return game;
    }

    @ParameterizedTest
    @CsvSource({"320, 180", "320, 568", "844, 390", "3840, 2160"})
    void nothingRunsOffAScreen(int width, int height) {
        try (GamePage game =
                width < 1000 ? GamePage.phone(width, height) : new GamePage(Browsers.chromium(), width, height)) {
            game.embed("manual mode='brawl' quality='low' style='width: 100vw; height: 100vh'")
                    .awaitReady();
            game.page.waitForFunction("document.fonts.size === 2");
            game.setTextSize(200).eval("game.pause()");
            assertFits(press(game, "command=title"), "confirm");
            assertFits(press(game, "command=confirm"), "start");
            assertFits(press(game, "command=resume").loseEveryLife(), "game_over");

            game.load(ROOM).eval("game.step(5).length");
            game.load(ROOM).eval("game.pause()");
            game.page.locator("[data-command=dismiss]").dispatchEvent("click");
            assertFits(game, "pause");
            assertFits(press(game, "command=earlier-runs"), "earlier_runs");
            assertFits(press(press(game, "command=back"), "command=map"), "map");
            assertFits(press(press(game, "command=back"), "command=show-me"), "viewer");
            assertFits(press(press(press(game, "command=back"), "command=players"), "command=join-keys"), "players");
            press(press(game, "command=back"), "command=settings");
            for (String tab : List.of("sound", "display", "devices", "controls", "assists")) {
                assertFits(press(game, "tab=" + tab), "settings");
            }
            assertFits(press(game, "command=credits"), "credits");
            game.eval("game.resume(); game.setFlag('end'); game.step(60).length");
            assertFits(game, "ending");
            game.eval("WebGL2RenderingContext.prototype.clear = () => { throw new Error('planted'); }; game.step(0)");
            game.hud("fault").waitFor();
            assertFits(game, "fault");
        }
    }
}
