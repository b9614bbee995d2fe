package orbfall.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Keyboard;
import com.microsoft.playwright.Mouse;
import com.microsoft.playwright.options.MouseButton;
import java.util.List;
import org.junit.jupiter.api.Test;

/** What the game believes is held matches the hand, whatever comes between them. */
class InterruptionsIT {
    private static final String ARMED = GamePage.level("'player': {'tools': ['shield']}");
    private static final Mouse.ClickOptions RIGHT = new Mouse.ClickOptions().setButton(MouseButton.RIGHT);

    private static boolean isShielded(GamePage game) {
        return (Boolean) game.eval("game.step(2); game.state().player.shielded");
    }

    @Test
    void noContextMenuHidesTheReleaseOfAKey() {
        try (GamePage game = new GamePage().manual().load(ARMED)) {
            game.eval("addEventListener('contextmenu', event => window.menuOpens = !event.defaultPrevented)");
            game.page.focus("orbfall-game");
            game.page.keyboard().down("KeyD");

            game.page.mouse().click(200, 200, RIGHT);
            assertThat(game.eval("menuOpens")).isEqualTo(false);
            assertThat(game.isWalking()).isTrue();

            // With Shift the browser's menu opens, and no release would ever come.
            game.page.keyboard().down("Shift");
            game.page.mouse().click(200, 200, RIGHT);
            assertThat(game.screen()).isEqualTo("pause");
            game.eval("game.resume()");
            assertThat(game.isWalking()).isFalse();
            assertThat(isShielded(game)).isFalse();
        }
    }

    @Test
    void keysFollowTheHandThroughAMenuAndThroughALostRelease() {
        try (GamePage game = new GamePage().manual().load(ARMED)) {
            Keyboard keys = game.page.keyboard();
            game.page.focus("orbfall-game");
            keys.down("KeyD");
            keys.press("Escape");
            keys.press("Escape");
            assertThat(game.isWalking()).as("the key is still down").isTrue();

            keys.press("Escape");
            keys.up("KeyD");
            keys.press("Escape");
            assertThat(game.isWalking()).isFalse();

            keys.down("ShiftLeft");
            keys.down("ShiftRight");
            assertThat(isShielded(game)).isTrue();
            game.eval("game.dispatchEvent(new KeyboardEvent('keyup', { code: 'ShiftRight', shiftKey: false }))");
            assertThat(isShielded(game))
                    .as("Windows reports only the last Shift")
                    .isFalse();
        }
    }

    @Test
    void leavingFullScreenPauses() {
        try (GamePage game = new GamePage().manual()) {
            game.eval("window.changes = 0; addEventListener('fullscreenchange', () => changes++)");
            game.press("pause").press("full-screen").page.waitForFunction("changes === 1");
            assertThat(game.press("resume").screen()).isEqualTo("none");

            game.eval("document.exitFullscreen()");

            game.page.waitForFunction("changes === 2");
            assertThat(game.screen()).isEqualTo("pause");
        }
    }

    @Test
    void turningThePhonePausesAndLetsGoOfTheStick() {
        try (GamePage game = GamePage.phone(780, 440).manual().load(ARMED)) {
            game.eval("screen.orientation.addEventListener('change', () => window.turned = true)");
            new Fingers(game).down("right");
            assertThat(game.isWalking()).isTrue();

            game.page.setViewportSize(440, 780);

            game.page.waitForFunction("window.turned");
            assertThat(game.screen()).isEqualTo("pause");
            game.eval("game.resume()");
            assertThat(game.isWalking()).isFalse();
        }
    }

    @Test
    void aShieldThatATapKeepsUpIsShownAndDoesNotOutlastALossOfFocusOrTheGame() {
        try (GamePage game = GamePage.phone(780, 440).manual().load(ARMED)) {
            game.press("pause").press("settings").page.check("[name=toggle_shield]");
            game.press("back").press("resume").awaitFrame();
            String look = "button => getComputedStyle(button).backgroundColor";
            Object lowered = game.hud("touch-shield").evaluate(look);

            for (Runnable leave :
                    List.<Runnable>of(() -> game.eval("game.blur(); game.resume()"), () -> game.load(ARMED))) {
                game.hud("touch-shield").tap();
                assertThat(isShielded(game)).isTrue();
                assertThat(game.hud("touch-shield").evaluate(look)).isNotEqualTo(lowered);

                leave.run();
                assertThat(isShielded(game)).isFalse();
                assertThat(game.hud("touch-shield").evaluate(look)).isEqualTo(lowered);
            }
        }
    }

    @Test
    void aGameThatIsPlayedWithAPadAlonePausesWhenThePlayerTurnsToThePage() {
        try (GamePage game = new GamePage()) {
            SimulatedPad pad = new SimulatedPad(game, "standard");
            game.manual();
            pad.tap("jump");

            game.page.focus("body > input");

            assertThat(game.screen()).isEqualTo("pause");
        }
    }
}
