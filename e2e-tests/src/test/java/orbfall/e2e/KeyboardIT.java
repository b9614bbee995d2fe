package orbfall.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Keyboard;
import org.junit.jupiter.api.Test;

class KeyboardIT {
    @Test
    void realKeysFinishTheFirstRoom() {
        try (GamePage game = new GamePage().manual()) {
            game.page.click("orbfall-game");

            new FirstRoom(game, Controller.keyboard(game)).playThrough();
        }
    }

    @Test
    void theLastRoomEndsWithACardThatStartsANewGame() {
        try (GamePage game = new GamePage().manual()) {
            game.load(GamePage.level(
                    "'entities': [{'id': 'orb', 'model': 'orb', 'at': [3.5, 1, 1.5]}], 'goal': {'take': 'orb'}"));
            game.page.click("orbfall-game");
            game.walk("KeyD", "s.orbs.count === 1");
            game.screenshot();
            assertThat(game.hud("cleared").isVisible()).isTrue();
            game.page.keyboard().press("Enter");
            assertThat(game.number("game.state().orbs.count")).isZero();
        }
    }

    @Test
    void theSitesPageRunsByItselfAndTakesKeysAtOnce() {
        try (GamePage game = new GamePage().openSite()) {
            game.load(GamePage.level("'entities': [{'model': 'orb', 'at': [5.5, 1, 1.5]}]"));
            game.eval("game.addEventListener('orbfall-orb', event => window.taken = event.detail)");
            game.page.keyboard().down("ArrowRight");
            game.page.waitForFunction("window.taken?.count === 1");
            assertThat(game.number("game.state().player.at[0]")).isGreaterThan(4);
        }
    }

    @Test
    void escapePausesAndTheMenuWorksByKeys() {
        try (GamePage game = new GamePage().openSite()) {
            Keyboard keys = game.page.keyboard();
            keys.down("KeyD");
            game.page.waitForFunction("game.state().player.at[0] > 3");
            keys.press("Escape");
            keys.up("KeyD");
            double tick = game.number("game.state().tick");
            game.screenshot();
            assertThat(game.number("game.state().tick")).isEqualTo(tick);
            assertThat(game.hud("pause").isVisible()).isTrue();

            keys.press("ArrowDown");
            keys.press("Enter");
            assertThat(game.eval("game.state().paused")).isEqualTo(false);
            assertThat(game.number("game.state().player.at[0]")).isEqualTo(2.5);
            keys.down("KeyD");
            game.page.waitForFunction("game.state().player.at[0] > 3");
        }
    }

    @Test
    void losingFocusReleasesKeysAndPausesAndLeavesThePageItsKeys() {
        try (GamePage game = new GamePage().manual()) {
            game.page.click("orbfall-game");
            game.page.keyboard().down("KeyD");
            game.eval("game.step(10)");
            game.page.click("input");
            assertThat(game.eval("game.state().paused")).isEqualTo(true);
            game.page.keyboard().type("wa s");
            assertThat(game.page.inputValue("input")).isEqualTo("wa s");
            game.eval("game.resume(); game.step(10)");
            Object at = game.eval("game.state().player.at");
            assertThat(game.eval("game.step(20); game.state().player.at")).isEqualTo(at);
        }
    }

    @Test
    void aReboundPauseCancelsARebindingAndAKeyThatCannotBeBoundIsRefusedAloud() {
        try (GamePage game = new GamePage().manual()) {
            game.press("pause").openSettings("controls").page.click("[data-binds=pause]");
            game.page.keyboard().press("KeyP");
            String before = game.hud("bindings").innerText();

            game.page.click("[data-binds=jump]");
            game.page.keyboard().press("Control");
            String refusal = game.hud("controls-help").innerText();
            game.page.keyboard().press("KeyP");

            assertThat(game.hud("bindings").innerText()).isEqualTo(before);
            assertThat(game.screen()).isEqualTo("settings");
            assertThat(refusal).contains("The browser keeps that key", "for Jump", "P cancels");
        }
    }

    @Test
    void anAzertyKeyboardPlaysByPositionAndIsPromptedWithItsOwnLetters() {
        try (GamePage game = new GamePage()) {
            game.page.addInitScript(
                    "navigator.keyboard.getLayoutMap = async () => new Map([['KeyW', 'z'], ['KeyA', 'q']])");
            game.manual().eval("game.step(60)");
            game.awaitFrame();
            assertThat(game.hud("use-key").innerText()).isEqualTo("ZQSD");

            game.eval("game.dispatchEvent(new KeyboardEvent('keydown', { code: 'KeyW', key: 'z' })); game.step(10)");
            assertThat(game.number("game.state().player.at[2]")).isLessThan(10.5);
        }
    }
}
