package orbfall.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Keyboard;
import java.util.List;
import org.junit.jupiter.api.Test;

class KeyboardIT {
    @Test
    void realKeysPlayTheFirstRoomToItsOrb() {
        try (GamePage game = new GamePage().manual()) {
            Keyboard keys = game.page.keyboard();
            game.page.click("orbfall-game");
            keys.down("KeyD");
            jumpFrom(game, 8.6);
            fight(game, "guard");
            game.walk("KeyD", "s.player.at[0] > 17.5");
            alignWithBridge(game);
            keys.down("KeyD");
            jumpFrom(game, 18.7);
            fight(game, "keeper");
            game.walk("KeyW", "s.player.at[2] < 10.9");
            boolean isWest = game.number("game.state().player.at[0]") < 29;
            game.walk(isWest ? "ArrowRight" : "ArrowLeft", "Math.abs(s.player.at[0] - 29) < 0.3");
            game.walk("ArrowUp", "s.orbs.count === 1");

            assertThat(game.eval("game.state().orbs.run")).isEqualTo(List.of(0));
            game.screenshot();
            assertThat(game.hud("orb-count").textContent()).isEqualTo("1");
            game.walk("ArrowDown", "s.player.at[2] > 4.1");
            game.walk("ArrowRight", "s.room === 'lighthouse'");
            assertThat(game.number("game.state().orbs.count")).isEqualTo(1);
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

    private static void jumpFrom(GamePage game, double x) {
        game.stepUntil("s.player.at[0] > " + x);
        game.page.keyboard().down("Space");
        game.stepUntil("!s.player.grounded");
        game.stepUntil("s.player.grounded");
        game.page.keyboard().up("Space");
        game.eval("game.step(20)");
        game.page.keyboard().up("KeyD");
    }

    /** Runs up to an enemy, and strikes until it is dead or gone. */
    private static void fight(GamePage game, String id) {
        String foe = "s.entities.find(e => e.id === '" + id + "' && e.health > 0)";
        game.walk("KeyD", foe + ".at[0] - s.player.at[0] < 2");
        game.strikeDown(id);
        game.eval("game.step(30)");
    }

    private static void alignWithBridge(GamePage game) {
        boolean isSouth = game.number("game.state().player.at[2]") > 10.4;
        game.walk(isSouth ? "KeyW" : "KeyS", "Math.abs(s.player.at[2] - 10.4) < 0.3");
    }
}
