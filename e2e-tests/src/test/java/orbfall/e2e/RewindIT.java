package orbfall.e2e;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;

class RewindIT {
    private static final String COIN = "'entities': [{'id': 'coin', 'model': 'coin', 'at': [3, 1, 1.5]}]";
    private static final String SAVED_COINS =
            "Object.entries(JSON.parse(localStorage.orbfall).runs).find(([game]) => game !== 'adventure')[1].coins";

    @Test
    void aHostGoesBackWithNoSettingAndHearsOfNothingTwice() {
        try (GamePage game = new GamePage().manual()) {
            game.eval("window.heard = []; game.defineScript('ring', () => heard.push('script'))");
            game.load(GamePage.level(COIN + ", 'triggers': [{'if': {'coins': 1}, 'do': [{'call': 'ring'}]}]"));
            game.eval(
                    "game.addEventListener('orbfall-pickup', () => heard.push('pickup')); game.step(40, { move: [1, 0] })");
            Object hash = game.eval("game.state().hash");
            game.eval("game.step(5); game.join(); game.step(30)");
            game.press("map");
            game.eval("game.step(10)");
            game.press("back");
            game.eval("game.step(10)");

            assertThat(game.eval("[game.rewind(15), game.state().hold]"))
                    .as("into the map's hold")
                    .isEqualTo(Arrays.asList(15, null));
            assertThat(game.eval("[game.rewind(40), game.state().hash, game.step(0).length, heard]"))
                    .isEqualTo(List.of(40, hash, 0, List.of("script", "pickup")));
            assertThat(game.number(SAVED_COINS)).isEqualTo(1);
            assertThat(game.number("game.rewind(600)")).isEqualTo(40);
            assertThat(game.number(SAVED_COINS)).isZero();

            for (String wrong : List.of("-1", "1.5", "'9'", "")) {
                assertThatThrownBy(() -> game.eval("game.rewind(" + wrong + ")"))
                        .hasMessageContaining("whole number");
            }
        }
    }

    @Test
    void aPlayerTurnsTheAssistOnAndUndoesAGameOver() {
        try (GamePage game = new GamePage().embed("autoplay quality='low'").awaitReady()) {
            game.load(GamePage.level(COIN));
            game.press("pause").openSettings("assists").page.click("[name=rewind]");
            game.press("back").press("resume");
            game.page.waitForFunction("game.exportReplay().includes('rewind')");
            game.eval("game.step(30, { move: [1, 0] }); game.damage('player', 99); game.step(20)");
            game.hud("rewind-hint").waitFor();
            assertThat(game.hud("rewind-hint").innerText()).containsPattern("Hold\\s*R\\s*to rewind");

            game.page.keyboard().down("KeyR");
            game.hud("rewind-gauge").waitFor();
            // Any nearer, and the player's speed would carry them to the coin again.
            game.page.waitForFunction("game.state().player.at[0] === 1.5");
            game.page.keyboard().up("KeyR");
            game.page.waitForFunction(SAVED_COINS + " === 0");
            assertThat(game.number("game.state().player.health")).isPositive();
            assertThat(game.hud("rewind-gauge").isVisible()).isFalse();

            game.loseEveryLife().awaitPresses().press("rewind");
            game.page.waitForFunction("game.state().player.lives > 0 && game.state().player.health > 0");
            assertThat(game.screen()).isEqualTo("none");
        }
    }

    @Test
    void theTimeThatARewindTookIsNotOwedToTheGame() {
        try (GamePage game = new GamePage().embed("autoplay quality='low'").awaitReady()) {
            game.load(GamePage.level(COIN));
            game.press("pause").openSettings("assists").page.click("[name=rewind]");
            game.press("back").press("resume");
            game.page.waitForFunction("game.exportReplay().includes('rewind')");
            game.eval("game.step(30)");

            game.page.keyboard().down("KeyR");
            game.hud("rewind-gauge").waitFor();
            game.hud("rewind-gauge").evaluate("""
                    gauge => {
                      let before = game.state().tick;
                      requestAnimationFrame(function watch() {
                        if (gauge.checkVisibility()) {
                          before = game.state().tick;
                          requestAnimationFrame(watch);
                        } else {
                          window.leap = game.state().tick - before;
                        }
                      });
                    }""");
            game.page.waitForTimeout(200);
            game.page.keyboard().up("KeyR");

            game.page.waitForFunction("'leap' in window");
            assertThat(game.number("leap")).isZero();
        }
    }
}
