package orbfall.core.replay;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.List;
import orbfall.core.Game;
import orbfall.core.Play;
import orbfall.core.input.Input;
import orbfall.core.math.Rng;
import org.junit.jupiter.api.Test;

class ReplayTest {
    /** Plays at random, with a restart on the way, and returns the hash after each tick. */
    private static List<Object> play(Game game, int seed) {
        Rng random = new Rng(seed);
        List<Object> hashes = new ArrayList<>();
        for (int turn = 0; turn < 80; turn++) {
            Input input = new Input(random.below(160) - 60, random.below(201) - 100, random.below(4));
            for (int tick = 0; tick < 12; tick++) {
                game.step(1, input);
                if (turn == 30 && tick == 5) {
                    game.restart();
                }
                hashes.add(game.state().get("hash"));
            }
        }
        return hashes;
    }

    @Test
    void aReplayPassesThroughTheSameStates() {
        Game original = new Game(7);
        List<Object> hashes = play(original, 1);
        Game copy = new Game();
        assertThat(copy.playReplay(original.exportReplay())).isEmpty();
        for (Object hash : hashes) {
            assertThat(copy.step(1)).noneMatch(event -> event.get("type").equals("error"));
            assertThat(copy.state().get("hash")).isEqualTo(hash);
        }
        assertThat(copy.exportReplay()).isEqualTo(original.exportReplay());
    }

    @Test
    void theHashTellsGamesApart() {
        assertThat(play(new Game(7), 1)).doesNotHaveDuplicates().isEqualTo(play(new Game(7), 1));
        assertThat(play(new Game(7), 1)).doesNotContainAnyElementsOf(play(new Game(7), 2));
        assertThat(new Game(7).state().get("hash"))
                .isNotEqualTo(new Game(8).state().get("hash"));
    }

    @Test
    void aReplayThatEndsDifferentlySaysSo() {
        Game game = new Game();
        game.step(10, Play.EAST);
        game.playReplay(game.exportReplay().replace("[10,100,0,0]", "[10,90,0,0]"));
        assertThat(game.step(10)).anyMatch(event -> event.get("type").equals("error"));
    }

    @Test
    void oneFromOtherRulesOpensWithAWarning() {
        Game game = new Game();
        game.step(10, Play.EAST);
        assertThat(game.playReplay(game.exportReplay().replaceFirst("\"rules\":\\d+", "\"rules\":99")))
                .singleElement()
                .asString()
                .contains("recorded under rules version 99");
        game.step(10);
        assertThat(game.state()).containsEntry("tick", 10.0);
    }

    @Test
    void aBrokenOneNamesThePlace() {
        Game game = new Game();
        game.step(10, Play.EAST);
        String replay = game.exportReplay();
        assertThatThrownBy(() -> game.playReplay(replay.replace("[10,100,0,0]", "[0,0,0,0]")))
                .hasMessageContaining("inputs[0]");
        assertThatThrownBy(() -> game.playReplay(replay.replace("\"oak\"", "\"oka\"")))
                .hasMessageContaining("level.entities[");
    }
}
