package orbfall.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Every screen, and the HUD, in frames from 320 pixels wide. */
@Tag("untimed")
class SmallScreensIT {
    private static final String BUSY = GamePage.level("""
            'id': 'island-landing',
            'name': 'A Room With a Long Name', 'walkthrough': [{'wait': 9999}],
            'player': {'tools': ['icicle', 'shield', 'boomerang']},
            'entities': [{'model': 'sword', 'at': [1.5, 1, 1.5]},
                         {'model': 'sign', 'label': 'A sign that says a fair number of words.', 'at': [6, 1, 1.5]}],
            'triggers': [{'flag': 'talk', 'do': [{'talk': 'The lamp went out last night, and the islands drift.', 'as': 'Rime'}]},
                         {'flag': 'end', 'do': [{'call': 'end_run'}]}]""");

    private static final String BOSS =
            GamePage.level("'waves': [{'entities': [{'model': 'iron_warden', 'at': [9, 1, 1.5]}]}]");

    /**
     * Lists what is cut off by the frame, and what covers something else. Only what is in a list may go on below the
     * frame's edge, since that scrolls.
     */
    static final String FAULTS = """
            () => {
              const root = game.shadowRoot;
              const frame = game.getBoundingClientRect();
              const shown = selector => [...root.querySelectorAll(selector)]
                .filter(part => part.checkVisibility({ visibilityProperty: true }));
              const name = part => part.textContent.trim() || part.className;
              const extent = part => {
                const words = new Range();
                words.selectNodeContents(part);
                return (part.matches('h2, .room-name') ? words : part).getBoundingClientRect();
              };
              const isCut = part => {
                const { left, right, top, bottom } = extent(part);
                const mayScroll = part.closest('.scrolls:not(.signpost) > *');
                return left < frame.left || right > frame.right || (!part.matches('.isle') && part.scrollWidth > part.clientWidth + 1)
                  || (!mayScroll && (top < frame.top || bottom > frame.bottom));
              };
              const overlap = (a, b) => Math.min(a.right, b.right) - Math.max(a.left, b.left) > 2
                && Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 2;
              const hud = shown('.hearts, .counters, .scoreboard > .on, .shortcuts, .boss, .room-name.on, .keys, .orb-row, .captions > .on, .speech-box, .notice');
              const controls = shown('.buttons > *, .island, .screen .panel, .start h2');
              const covers = hud.flatMap((part, i) => [...hud.slice(i + 1), ...controls]
                .filter(other => !part.contains(other) && overlap(extent(part), extent(other)))
                .map(other => `${name(part)} is under ${name(other)}`));
              const parts = [...hud, ...controls, ...shown('.screen :is(h2, p, button, .row), .poster > :not(.scenery)')];
              return parts.length ? [...parts.filter(isCut).map(part => `${name(part)} is cut`), ...covers] : ['empty'];
            }""";

    private static void assertFits(GamePage game, String screen) {
        game.awaitFrame();
        game.eval("game.shadowRoot.getAnimations().forEach(animation => animation.cancel())");
        assertThat(game.screen()).isEqualTo(screen);
        assertThat((List<?>) game.eval(FAULTS)).as(screen).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"320, 180, false", "408, 230, false", "320, 180, true", "320, 568, true", "568, 320, true"})
    void nothingIsCutOffOrCovered(int width, int height, boolean isPhone) {
        try (GamePage game =
                isPhone ? GamePage.phone(width, height) : new GamePage(Browsers.chromium(), width, height)) {
            String size = "quality='low' style='width: 100vw; height: 100vh'";
            assertFits(game.embed("autoplay " + size).awaitReady(), "start");
            game.page.press("orbfall-game", "ArrowUp");
            assertThat(game.eval("game.shadowRoot.activeElement.dataset.command"))
                    .isEqualTo("settings");

            game.embed("manual mode='brawl' " + size).awaitReady().eval("game.focus(); game.step(260).length");
            assertFits(game, "none");
            assertThat(game.hud("wave").isVisible()).isTrue();

            game.press("pause").press("restart");
            assertFits(game, "confirm");

            game.load(BOSS).eval("game.step(30).length");
            assertFits(game, "none");
            assertThat(game.hud("boss").isVisible()).isTrue();

            game.load(BUSY).eval("game.step(5); game.step(1, { use: true }); game.step(5).length");
            assertFits(game, "none");
            assertThat(game.hud("weapon").textContent()).contains("sword");
            game.eval("game.step(40, { move: [1, 0] }).length");
            assertFits(game, "none");
            assertThat(game.hud("label").isVisible()).isTrue();
            game.eval("game.spawn('orb', game.state().player.at, { orbId: 2 }); game.step(60).length");
            assertFits(game, "none");
            game.eval("game.setFlag('talk'); game.step(60).length");
            assertFits(game, "none");
            game.eval("game.step(1, { use: true }).length");

            assertFits(game.press("pause"), "pause");
            assertThat(game.hud("notice").isVisible())
                    .as("the first orb's advice to save")
                    .isTrue();
            game.press("dismiss");
            assertFits(game.press("map"), "map");
            assertFits(game.press("back").press("last-dialogue"), "last_dialogue");
            assertFits(game.press("back").press("show-me"), "viewer");
            assertFits(game.press("back").press("players"), "players");
            assertFits(game.press("back").press("settings"), "settings");
            game.page.click("[data-tab=controls]");
            assertFits(game, "settings");
            game.eval("game.resume(); game.setFlag('end'); game.step(200).length");
            assertFits(game, "ending");
            game.load(BUSY).eval("for (const ticks of [40, 40, 15]) { game.kill('player'); game.step(ticks); }");
            assertFits(game, "game_over");

            game.load(BUSY).eval("game.spawn('orb', game.state().player.at, { orbId: 3 }); game.step(2).length");
            game.load(BUSY).press("pause");
            assertFits(game.press("earlier-runs"), "earlier_runs");
            game.eval("WebGL2RenderingContext.prototype.clear = () => { throw new Error('planted'); }; game.step(0)");
            assertFits(game, "fault");
        }
    }
}
