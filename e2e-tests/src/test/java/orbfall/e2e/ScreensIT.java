package orbfall.e2e;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.ReducedMotion;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

@Tag("untimed")
class ScreensIT {
    private static final String STORY = GamePage.level("""
            'name': 'Story', 'walkthrough': [{'wait': 9999}], 'player': {'tools': ['icicle']},
            'entities': [{'model': 'orb', 'orbId': 129, 'at': [1.5, 1, 1.5]}, {'model': 'false_orb', 'orbId': 2, 'at': [1.5, 1, 1.5]},
                         {'model': 'sign', 'label': 'Read me', 'at': [3, 1, 1.5]}],
            'triggers': [{'flag': 'talk', 'do': [{'talk': '<b>Hello', 'as': '<i>Rime'}]}, {'flag': 'end', 'do': [{'call': 'end_run'}]}]""");

    private static void assertAccessible(GamePage game, String screen) {
        assertThat(game.screen()).isEqualTo(screen);
        assertThat(Axe.seriousFaults(game)).as(screen).isEmpty();
    }

    /** A phone has the same screens, and its touch controls too. {@code -Dscreens.sweep} adds a desktop. */
    static List<Boolean> phoneOrNot() {
        return Boolean.getBoolean("screens.sweep") ? List.of(true, false) : List.of(true);
    }

    @ParameterizedTest
    @MethodSource("phoneOrNot")
    void axeFindsNothingSeriousOnAnyScreen(boolean isPhone) {
        try (GamePage game = isPhone ? GamePage.phone(780, 440) : new GamePage()) {
            game.embed("autoplay quality='low' style='width: 480px'").awaitReady();
            assertAccessible(game, "start");

            game.manual().load(STORY).eval("game.step(5)");
            assertAccessible(game, "none");
            game.eval("game.setFlag('talk'); game.step(20)");
            assertAccessible(game, "none");
            game.eval("game.step(1, { use: true })");
            assertAccessible(game.press("map"), "map");
            assertAccessible(game.press("survey"), "survey");
            assertAccessible(game.press("back").press("back").press("pause"), "pause");
            assertAccessible(game.press("show-me"), "viewer");
            assertAccessible(game.press("back").press("last-dialogue"), "last_dialogue");
            assertAccessible(game.press("back").press("settings"), "settings");
            game.page.click("[data-tab=controls]");
            assertAccessible(game, "settings");
            game.eval("game.resume(); game.setFlag('end'); game.step(200)");
            assertAccessible(game, "ending");
            assertAccessible(game.awaitPresses().press("credits"), "credits");
            game.load(STORY).loseEveryLife();
            assertAccessible(game, "game_over");
            game.load(STORY).eval("game.step(5)");
            assertAccessible(game.load(STORY).press("pause").press("earlier-runs"), "earlier_runs");
        }
    }

    @Test
    void theTitleLiesOverALiveSceneAndWalkingStartsTheGame() {
        try (GamePage game = new GamePage().openSite()) {
            game.page.waitForFunction("game.state().tick > 10");
            assertThat(game.hud("start").isVisible()).isTrue();

            game.page.keyboard().down("KeyD");

            game.page.waitForFunction("game.state().player.at[0] > 3");
            assertThat(game.hud("start").isVisible()).isFalse();
        }
    }

    @Test
    void theMapHoldsTheGameAndTellsEachOrbByShapeAndWord() {
        try (GamePage game = new GamePage().manual().load(STORY)) {
            game.eval("game.step(5)");
            game.page.press("orbfall-game", "KeyM");

            assertThat(game.eval("game.state().hold")).isEqualTo("pause");
            assertThat(game.page.locator(".isles .pip").count()).isEqualTo(36);
            assertThat(game.page.locator(".isles [data-state=missing]").count()).isEqualTo(34);
            assertThat(game.page.getAttribute("[data-isle=pyramid]", "aria-label"))
                    .contains("West found");
            assertThat(game.page.getAttribute("[data-isle=frozen_vault]", "aria-label"))
                    .contains("Orb blank");

            game.page.keyboard().press("KeyM");
            assertThat(game.eval("game.state().hold")).isNull();
        }
    }

    @Test
    void dialogueIsTextAndWaitsForThePlayer() {
        try (GamePage game = new GamePage().manual().load(STORY)) {
            game.eval("game.setFlag('talk'); game.step(2000)");
            game.awaitFrame();
            assertThat(game.hud("dialogue").innerText()).contains("<i>Rime", "<b>Hello");

            game.page.press("orbfall-game", "Space");

            assertThat(game.eval("game.step(1); game.state().hold")).isNull();
        }
    }

    @Test
    void gameOverWaitsForThePlayer() {
        try (GamePage game = new GamePage().openSite().load(STORY)) {
            game.loseEveryLife();
            Object tick = game.eval("game.state().tick");
            game.screenshot();
            assertThat(game.eval("game.state().tick")).isEqualTo(tick);

            game.awaitPresses();
            game.page.keyboard().press("Enter");

            game.page.waitForFunction("game.state().player.lives === 3");
        }
    }

    @Test
    void settingsAndKeysTakeEffectAndOutlastAReload() {
        try (GamePage game = new GamePage().manual()) {
            double usual = game.hud("hearts").boundingBox().height;
            game.press("pause").openSettings("display").page.fill("[name=text_size]", "200");
            game.page.click("[data-tab=controls]");
            game.page.click("[data-binds=jump]");
            game.page.keyboard().press("KeyQ");

            game.manual().page.press("orbfall-game", "KeyQ");

            assertThat(game.eval("game.step(3); game.state().player.grounded")).isEqualTo(false);
            assertThat(game.hud("hearts").boundingBox().height).isCloseTo(2 * usual, within(1.0));
            assertThat((String) game.eval("game.exportSave()")).contains("\"text_size\":200");
        }
    }

    @Test
    void reducedMotionFollowsTheSystem() {
        try (GamePage game = new GamePage()) {
            game.page.emulateMedia(new Page.EmulateMediaOptions().setReducedMotion(ReducedMotion.REDUCE));

            assertThat(game.manual().page.isChecked("[name=reduced_motion]")).isTrue();
        }
    }

    @Test
    void tabLeavesTheGameAndAnyMenuAndFocusIsNeverTakenUnasked() {
        try (GamePage game = new GamePage().manual()) {
            String focused = "document.activeElement.tagName";
            game.page.press("orbfall-game", "Tab");
            game.awaitFrame();
            assertThat(game.eval(focused)).isEqualTo("INPUT");
            assertThat(game.screen()).isEqualTo("pause");

            game.page.focus("orbfall-game");
            for (int tabs = 0; !game.eval(focused).equals("INPUT"); tabs++) {
                assertThat(tabs).isLessThan(15);
                game.page.keyboard().press("Tab");
            }
        }
    }

    @Test
    void keysThatWereMeantForTheFightAndADoubleClickEndNoRun() {
        try (GamePage game = new GamePage().manual().load(STORY)) {
            game.page.click("orbfall-game");
            game.page.keyboard().down("KeyD");
            game.eval("game.step(2); game.setFlag('end'); game.step(200).length");
            game.awaitPresses();

            game.page.keyboard().down("KeyD");
            assertThat(game.page.locator("button:focus").innerText()).isEqualTo("Continue");
            game.press("credits").press("back").page.keyboard().down("KeyD");
            assertThat(game.page.locator("button:focus").innerText()).isEqualTo("Keep exploring");
            game.hud("new-run").dblclick();

            assertThat(game.number("game.state().orbs.count")).isEqualTo(2);
        }
    }

    @Test
    void theMapLeavesAHostsHoldAloneAndGoesBackToThePauseMenu() {
        try (GamePage game = new GamePage().manual().load(STORY)) {
            game.press("map").eval("game.hold('pause')");
            assertThat(game.press("back").eval("game.state().hold")).isEqualTo("pause");

            game.eval("game.hold(null)");
            game.press("pause").press("map").press("survey").press("back").press("back");
            assertThat(game.screen()).isEqualTo("pause");
        }
    }
}
