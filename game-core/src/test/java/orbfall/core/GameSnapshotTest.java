package orbfall.core;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Map;
import orbfall.core.session.GameSnapshot;
import org.junit.jupiter.api.Test;

class GameSnapshotTest {
    private final Game game = new Game();

    GameSnapshotTest() {
        game.load(Room.flat(16, 3)
                .entity("guard", "sentry", 7, 1, 1.5)
                .entity("prize", "orb", 3, 1, 1.5)
                .with("'triggers': [{'flag': 'call', 'do': [{'call': 'host'}]}]")
                .with("'exits': [{'min': [14, 0, 0], 'max': [16, 3, 3], 'to': 'lighthouse'}]")
                .text());
    }

    @Test
    void itCanBeRestoredAnyNumberOfTimesWithTheEventsThatWereWaiting() {
        game.spawn("coin", new double[] {5, 1, 1.5});
        GameSnapshot snapshot = game.snapshot();
        List<Map<String, Object>> events = game.step(120, Play.EAST);
        Map<String, Object> state = game.state();

        for (int time = 0; time < 3; time++) {
            game.kill("guard");
            game.restore(snapshot);

            assertThat(game.step(120, Play.EAST)).isEqualTo(events);
            assertThat(game.state()).isEqualTo(state);
        }
        assertThat(events).extracting(event -> event.get("type")).contains("spawned", "orb", "pickup");
    }

    @Test
    void itBringsBackTheRoomThatItWasIn() {
        game.kill("guard");
        GameSnapshot snapshot = game.snapshot();
        Object hash = game.state().get("hash");
        game.step(240, Play.EAST);
        assertThat(game.state()).containsEntry("room", "lighthouse");

        game.restore(snapshot);

        assertThat(game.state()).containsEntry("room", "Untitled").containsEntry("hash", hash);
        assertThat(game.state().get("orbs")).isEqualTo(Map.of("count", 0.0, "run", List.of(), "ever", List.of(0.0)));
    }

    @Test
    void theReplayMatchesAfterGoingBackAndAfterGoingForwardAgain() {
        GameSnapshot early = game.snapshot();
        String earlyReplay = game.exportReplay();
        game.step(10, Play.JUMP);
        game.setFlag("seen", true);
        GameSnapshot late = game.snapshot();
        String lateReplay = game.exportReplay();
        game.step(10, Play.JUMP);

        game.restore(early);
        assertThat(game.exportReplay()).isEqualTo(earlyReplay);
        game.step(5, Play.STRIKE);
        game.kill("guard");
        game.restore(late);
        assertThat(game.exportReplay()).isEqualTo(lateReplay);

        game.step(90, Play.EAST);
        Game watcher = new Game();
        watcher.playReplay(game.exportReplay());
        watcher.step(100);
        assertThat(watcher.state()).isEqualTo(game.state());
    }

    @Test
    void oneFromAnotherLoadOrAnotherGameIsRefused() {
        GameSnapshot snapshot = game.snapshot();
        game.load(Room.flat(4, 4).text());
        Map<String, Object> state = game.state();

        assertThatThrownBy(() -> game.restore(snapshot)).hasMessageContaining("another load");
        assertThatThrownBy(() -> game.restore(new Game().snapshot())).hasMessageContaining("another game");
        assertThat(game.state()).isEqualTo(state);
    }

    @Test
    void aScriptCanNeitherTakeNorRestoreOne() {
        GameSnapshot snapshot = game.snapshot();
        for (Runnable attempt : List.<Runnable>of(game::snapshot, () -> game.restore(snapshot))) {
            game.restore(snapshot);
            game.defineScript("host", context -> attempt.run());
            game.setFlag("call", true);

            assertThat(game.step(1))
                    .filteredOn("type", "error")
                    .singleElement()
                    .asString()
                    .contains("A script cannot");
        }
    }
}
