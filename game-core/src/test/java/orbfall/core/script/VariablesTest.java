package orbfall.core.script;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import orbfall.core.Game;
import orbfall.core.Play;
import orbfall.core.Room;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Variables, and the conditions that test them and everything else. */
class VariablesTest {
    private static final String SET_UP = "{'setVar': 'mood', 'value': 'cross'}, {'setVar': 'met', 'value': true},"
            + "{'addVar': 'n'}, {'addVar': 'n', 'by': 0.1}, {'addVar': 'n', 'by': 0.2}";

    private static Room room(String script) {
        return Room.flat(9, 3)
                .entity("it", "dummy", 5, 1, 1, "'health': 6")
                .with("'triggers': [{'do': [" + script + "]}]");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            'var': 'n', 'is': 1.3 | true
            'var': 'n', 'min': 1, 'max': 2 | true
            'var': 'n', 'min': 2 | false
            'var': 'mood', 'is': 'cross' | true
            'var': 'mood', 'is': 0 | false
            'var': 'met' | true
            'var': 'unset' | false
            'var': 'unset', 'is': 0 | true
            'coins': 1 | false
            'coins': {'max': 0} | true
            'of': 'it', 'health': 6 | true
            'of': 'it', 'health': {'max': 5} | false
            'health': 1 | true
            'of': 'nobody' | false
            'of': 'it', 'in': {'min': [4, 0, 0], 'max': [6, 2, 3]}, 'playing': 'idle' | true
            'in': {'min': [4, 0, 0], 'max': [6, 2, 3]} | false
            'not': {'var': 'met'} | false
            'not': {'misspelt': 1} | false
            'ending': 'dim' | true
            'orbId': 0 | false
            'chance': 0 | false
            """)
    void aConditionHolds(String condition, boolean holds) {
        Play play = room(SET_UP + ", {'if': {" + condition + "}, 'then': [{'signal': 'yes'}]}")
                .play()
                .idle(1);

        assertThat(play.saw("signal")).isEqualTo(holds);
    }

    @Test
    void chanceFollowsTheSeed() {
        String tosses = "{'repeat': 400, 'do': [{'if': {'chance': 0.25}, 'then': [{'addVar': 'n'}]}]}";
        List<Object> counts = Stream.of(1, 1, 2)
                .map(seed -> room(tosses)
                        .seed(seed)
                        .play()
                        .idle(1)
                        .world()
                        .run
                        .variables
                        .get("n"))
                .toList();

        assertThat(counts.get(0)).isEqualTo(counts.get(1)).isNotEqualTo(counts.get(2));
        assertThat((double) counts.get(0)).isBetween(70.0, 130.0);
    }

    @Test
    void theStateShowsThemAndASaveKeepsThemWithTheRunsFigures() {
        String level = room("{'if': {'var': 'met'}, 'else': [" + SET_UP + "]}").text();
        Game game = new Game();
        game.load(level);
        game.step(1, Play.EAST);
        Map<String, Object> expected = Map.of("mood", "cross", "met", true, "n", 1.3);
        assertThat(game.state()).containsEntry("vars", expected);

        game.importSave(game.exportSave());

        assertThat(game.state()).containsEntry("tick", 0.0).containsEntry("vars", expected);
        assertThat(game.exportSave()).contains("\"ticks\":1,\"falls\":0");
    }

    @Test
    void aRunCountsItsFallsAndItsTimeFromTheFirstInputButNotAPause() {
        Play play = Room.strip("222...222").overPit().play().idle(40);

        int played = play.holdUntil(Play.EAST, () -> play.saw("respawn"));
        play.impose("pause").idle(50);

        assertThat(play.world().run.falls).isEqualTo(1);
        assertThat(play.world().run.playedTicks).isEqualTo(played);
    }
}
