package orbfall.e2e;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import orbfall.core.bot.BotType;
import org.junit.jupiter.api.Test;

class RaceIT {
    private static final String LANDING = "[data-subject=island-landing]";

    /** All that the adventure is, and has saved. */
    private static final String ADVENTURE = """
            ({ ...game.state(), hold: null, hash: null, saved: JSON.parse(game.exportSave()).runs })""";

    private static void chooseRace(GamePage game) {
        game.eval("game.focus()");
        game.page.keyboard().press("KeyM");
        game.page.click("[data-isle=floating_island]");
        game.page.click(LANDING);
    }

    private static double drawCalls(GamePage game) {
        game.awaitFrame();
        return game.number("game.stats().drawCalls");
    }

    @Test
    void aReleasedSaveRacesItsRoomsBesideAGhostAndGoesBackToTheAdventure() throws IOException {
        RaceScript slow = RaceScript.of("island-landing", BotType.CLUMSY);
        RaceScript fast = RaceScript.of("island-landing", BotType.EXACT);
        try (GamePage game = new GamePage()) {
            SimulatedPad pad = new SimulatedPad(game, "standard");
            String released = Files.readString(Path.of("../game-core/src/test/resources/released/save-1.json"));
            game.manual().page.evaluate("save => game.importSave(save)", released);
            game.eval("game.join(); game.step(30).length");
            Object adventure = game.eval(ADVENTURE);

            chooseRace(game);
            assertThat(game.page.locator(".race-row")).hasCount(4);
            assertThat(game.eval("game.step(99, {}); game.state().players.length"))
                    .isEqualTo(1);
            assertThat(game.hud("race-ready")).isVisible();
            assertThat(game.hud("race-clock")).hasText("0.00");

            game.page.keyboard().press("KeyM");
            List<?> eventsAlone = fast.play(game, 0, 324);
            double drawCallsAlone = drawCalls(game);
            assertThat(game.hud("race-clock")).hasText("5.00");
            pad.tap("map");
            assertThat(game.hud("race-clock")).hasText("0.00");

            slow.finish(game, 0);
            assertThat(game.screen()).isEqualTo("race_result");
            assertThat(game.hud("race-medal").locator(".medal")).hasAttribute("aria-label", "Silver");
            assertThat(game.hud("race-next-medal")).containsText("to Gold");

            game.page.keyboard().press("KeyM");
            assertThat(fast.play(game, 0, 324)).isEqualTo(eventsAlone);
            assertThat(drawCalls(game)).as("draw calls with a ghost").isGreaterThan(drawCallsAlone);
            game.eval("game.pause(); game.step(50); game.resume()");
            fast.finish(game, 324);
            assertThat(game.hud("race-gap")).containsText("New best! −");
            assertThat(game.eval("JSON.parse(game.exportSave()).record.times['island-landing']"))
                    .isEqualTo(fast.ticks());

            game.awaitPresses().press("leave-race");
            assertThat(game.screen()).isEqualTo("map");
            assertThat(game.eval(ADVENTURE)).isEqualTo(adventure);

            chooseRace(game.manual());
            assertThat(game.page.locator(LANDING + " .medal")).hasAttribute("aria-label", "Gold");
            slow.play(game, 0, 324);
            game.press("retry");
            assertThat(game.hud("race-clock")).hasText("0.00");
            game.press("pause").press("watch-best");
            assertThat(game.screen()).isEqualTo("viewer");
            game.page.keyboard().press("Escape");
            assertThat(game.screen()).isEqualTo("race_pause");
        }
    }
}
