package orbfall.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.options.WaitForSelectorState;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;

class GamepadIT {
    @Test
    void aPadAloneFinishesTheFirstRoom() {
        try (GamePage game = new GamePage()) {
            SimulatedPad pad = new SimulatedPad(game, "standard");

            new FirstRoom(game.manual(), pad).playThrough();
        }
    }

    @Test
    void aPadStartsTheGameFromTheTitleAndWorksTheMenus() {
        try (GamePage game = new GamePage()) {
            SimulatedPad pad = new SimulatedPad(game, "standard");
            game.openSite()
                    .hud("settings")
                    .waitFor(new Locator.WaitForOptions().setState(WaitForSelectorState.ATTACHED));

            pad.tap("up", "jump", "left", "left");
            assertThat(game.page.inputValue("[name=speed]")).isEqualTo("80");

            pad.tap("use", "down", "jump");
            assertThat(game.screen()).isEqualTo("none");
            assertThat(game.eval("game.state().player.grounded"))
                    .as("the press was the menu's")
                    .isEqualTo(true);

            pad.tap("map");
            assertThat(game.eval("game.state().hold")).isEqualTo("pause");
            pad.tap("use", "pause");
            assertThat(game.eval("[game.state().hold, game.state().paused]")).isEqualTo(Arrays.asList(null, true));
        }
    }

    @Test
    void promptsFollowTheDeviceUsedLast() {
        try (GamePage game = new GamePage()) {
            SimulatedPad pad = new SimulatedPad(game, "standard");
            game.manual().load(GamePage.level("'entities': [{'model': 'pot', 'at': [2.4, 1, 1.5]}]"));

            pad.tap("icicle");
            game.eval("game.step(1)");
            game.awaitFrame();
            assertThat(game.hud("use").innerText()).isEqualToIgnoringWhitespace("B Lift");

            game.page.press("orbfall-game", "KeyK");
            game.eval("game.step(1)");
            game.awaitFrame();
            assertThat(game.hud("use").innerText()).isEqualToIgnoringWhitespace("E Lift");
        }
    }

    @Test
    void aWornStickIsStillAndAnUnpluggedPadReleasesAndPauses() {
        try (GamePage game = new GamePage()) {
            SimulatedPad pad = new SimulatedPad(game, "standard");
            game.manual();
            pad.up("right");
            assertThat(game.number("game.step(60); game.state().player.at[0]")).isEqualTo(2.5);

            pad.down("right");
            game.eval("game.step(10); window.pad = null");
            game.page.waitForFunction("game.state().paused");
            assertThat(game.hud("pause-reason").innerText()).contains("disconnected");

            Object at = game.eval("game.resume(); game.step(10); game.state().player.at");
            assertThat(game.eval("game.step(20); game.state().player.at")).isEqualTo(at);
        }
    }

    @Test
    void anUnknownPadIsBoundByPressing() {
        try (GamePage game = new GamePage()) {
            SimulatedPad pad = new SimulatedPad(game, "");
            game.manual();
            pad.tap("pause");
            assertThat(game.hud("notice").innerText()).contains("layout is unknown");

            game.press("dismiss").openSettings("controls").page.click("[data-binds=jump]");
            game.eval("pad.axes[2] = 1");
            game.awaitFrame();
            assertThat(game.page.innerText("[data-binds=jump]")).contains("Axis 2+");

            game.eval("pad.axes[2] = -1; game.resume(); game.step(5); pad.axes[2] = 1; game.step(5)");
            assertThat(game.eval("game.state().player.grounded")).isEqualTo(false);
        }
    }

    @Test
    void aTriggersReleaseBindsNothingAndAHatBindsEveryWay() {
        try (GamePage game = new GamePage()) {
            new SimulatedPad(game, "");
            game.manual().press("pause").openSettings("controls").press("bind-all");

            // The hat goes up, left, down and right, and rests between them. Then the trigger is pulled and let go.
            for (String value : List.of("-1", "5 / 7", "1 / 7", "-3 / 7")) {
                game.eval("pad.axes[3] = " + value + "; game.step(0); pad.axes[3] = 9 / 7; game.step(0)");
            }
            game.eval("pad.axes[2] = 1; game.step(0); pad.axes[2] = -1; game.step(0)");

            assertThat(game.page
                            .locator("[data-binds] [data-hud=pad] kbd:first-child")
                            .allInnerTexts()
                            .subList(0, 6))
                    .containsExactly("Pad \u2191", "Pad \u2190", "Pad \u2193", "Pad \u2192", "Axis 2+", "Button 2");
        }
    }

    @Test
    void aPlayStationPadHasItsOwnSymbolsUnderSafarisNameForIt() {
        try (GamePage game = new GamePage()) {
            SimulatedPad pad = new SimulatedPad(game, "standard");
            game.page.addInitScript("pad.id = 'DUALSHOCK 4 Wireless Controller Extended Gamepad'");
            game.manual();
            pad.tap("pause");

            assertThat(game.openSettings("controls").page.innerText("[data-binds=jump]"))
                    .contains("\u2715");
        }
    }

    @Test
    void aPageThatForbidsGamepadsStillPlays() {
        try (GamePage game = new GamePage()) {
            game.page.addInitScript(
                    "navigator.getGamepads = () => { throw new DOMException('policy', 'SecurityError'); }");

            assertThat(game.manual().number("game.step(5); game.state().tick")).isEqualTo(5);
        }
    }
}
