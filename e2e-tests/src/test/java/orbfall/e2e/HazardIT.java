package orbfall.e2e;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.microsoft.playwright.Keyboard;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

@Tag("untimed")
class HazardIT {
    /** A strip of ground with the tools in hand and a goal at its east end. */
    private static GamePage open(String row, String hazard) {
        String rows = String.join(", ", Collections.nCopies(3, "'" + row + "'"));
        String level = """
                {'format': 'orbfall-level', 'version': 1, 'start': [1.5, 1, 1.5], 'terrain': [%s],
                 'player': {'tools': ['icicle', 'shield', 'boomerang']},
                 'hazards': [{'id': 'it', %s}]}""".formatted(rows, hazard);
        GamePage game = new GamePage().manual().load(level.replace('\'', '"'));
        game.page.click("orbfall-game");
        game.eval("window.falls = 0; game.addEventListener('orbfall-respawn', () => falls++)");
        return game;
    }

    @Test
    void aRiverIsCrossedOnDriftingIce() {
        String river = "'type': 'water', 'min': [3, 0, 0], 'max': [12, 0.7, 3], 'riverAmount': [0.02, 0, 0]";
        try (GamePage game = open("222000000000222", river)) {
            Keyboard keys = game.page.keyboard();
            game.walk("KeyD", "s.player.at[0] > 2.4");
            keys.press("KeyK");
            game.stepUntil("s.hazards[0].platforms.length === 1");
            keys.down("Space");
            game.walk("KeyD", "s.player.at[0] > s.hazards[0].platforms[0].at[0] - 0.2");
            keys.up("Space");
            game.stepUntil("s.player.grounded");
            assertThat(game.number("game.state().player.at[0]")).isLessThan(7);

            game.stepUntil("s.player.at[0] > 11.5");
            game.walk("KeyD", "s.player.at[0] > 13");

            assertThat(game.eval("[falls, game.state().player.at[1]]")).isEqualTo(List.of(0, 1));
        }
    }

    @Test
    void thornsAreWalkedBehindTheShield() {
        try (GamePage game = open("222222222222", "'type': 'walkable_spike', 'min': [3, 1, 0], 'max': [9, 1.5, 3]")) {
            game.walk("KeyD", "falls === 1");
            game.stepUntil("s.hold === null");

            game.page.keyboard().down("KeyL");
            game.walk("KeyD", "s.player.at[0] > 6");
            assertThat(game.eval("[game.state().player.shielded, game.state().hazards[0].active]"))
                    .isEqualTo(List.of(true, false));
            game.walk("KeyD", "s.player.at[0] > 9.5");
            game.page.keyboard().up("KeyL");

            assertThat(game.eval("game.step(10); [falls, game.state().hazards[0].active]"))
                    .isEqualTo(List.of(1, true));
        }
    }

    @Test
    void aFlameIsTimed() {
        try (GamePage game =
                open("222222222222", "'type': 'temp_fire', 'min': [3, 1, 0], 'max': [6, 4, 3], 'speed': 70")) {
            game.stepUntil("s.hazards[0].active");
            game.walk("KeyD", "falls === 1");

            game.stepUntil("s.hold === null && !s.hazards[0].active");
            game.walk("KeyD", "s.player.at[0] > 7");
            game.stepUntil("s.hazards[0].active");

            assertThat(game.eval("falls")).isEqualTo(1);
        }
    }

    @Test
    void theElementAddsHazardsSetsFlagsAndHolds() {
        try (GamePage game = new GamePage().manual().load(GamePage.level("'name': 'Yard'"))) {
            game.eval(
                    "game.setFlag('a', true); game.setFlag('b', true); game.setFlag('a', false); game.hold('cutscene')");
            game.eval("game.step(20, { move: [1, 0] })");
            assertThat(game.eval("(s => [s.flags, s.hold, s.player.at[0]])(game.state())"))
                    .isEqualTo(List.of(List.of("b"), "cutscene", 1.5));

            assertThat(game.eval(
                            "game.hold(null); game.addHazard({ type: 'honey', min: [4, 0, 0], max: [6, 1.2, 3] })"))
                    .isEqualTo("#1");
            assertThat(game.eval("game.step(40, { move: [1, 0] }).find(event => event.type === 'hazard').hazard"))
                    .isEqualTo("#1");
            assertThatThrownBy(() -> game.eval("game.addHazard({ type: 'temp_fire', min: [0, 0, 0], max: [1, 1, 1] })"))
                    .hasMessageContaining("\"speed\" is required");
        }
    }
}
