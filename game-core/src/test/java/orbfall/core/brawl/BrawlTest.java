package orbfall.core.brawl;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import orbfall.core.Game;
import orbfall.core.Play;
import orbfall.core.Room;
import orbfall.core.level.BrawlSpec;
import orbfall.core.world.Entity;
import orbfall.core.world.Player;
import orbfall.core.world.Run;
import org.joml.Vector3dc;
import org.junit.jupiter.api.Test;

class BrawlTest {
    private static Room arena(String foe) {
        return Room.flat(20, 9)
                .sturdy()
                .overPit()
                .with("'brawl': {'spots': [[10, 1, 2], [12, 1, 6]], 'foes': [" + foe + "], 'supplies': ['apple']}");
    }

    private static List<Entity> nextWave(Play play) {
        play.idleUntil(() -> play.world().progress.wave == null);
        play.idleUntil(() -> play.world().progress.wave != null);
        return List.copyOf(play.world().progress.wave);
    }

    @Test
    void theLandPaysThreeTimesWhatABlowDoes() {
        Play play = arena("{'model': 'dummy', 'cost': 2}").play();
        List<Entity> wave = nextWave(play);

        play.damage(wave.get(0).id, 99).idle(1);
        Vector3dc at = wave.get(1).position();
        play.addHazard("'type': 'spikes', 'min': [%s, 1, %s], 'max': [%s, 2, %s]"
                        .formatted(at.x() - 0.1, at.z() - 0.1, at.x(), at.z()))
                .idle(2);

        assertThat(play.events("scored"))
                .extracting(event -> List.of(event.get("points"), event.get("land"), event.get("score")))
                .containsExactly(List.of(20.0, false, 20.0), List.of(60.0, true, 80.0));
    }

    @Test
    void wavesGoOnGrowingButNeverCrowd() {
        Play play = arena("{'model': 'rattler', 'behaviour': 'none'}").play();
        List<Integer> health = new ArrayList<>();
        for (int number = 1; number <= 30; number++) {
            List<Entity> wave = nextWave(play);
            assertThat(wave).hasSizeLessThanOrEqualTo(8).hasSameSizeAs(play.all("rattler"));
            health.add(wave.stream().mapToInt(enemy -> enemy.vitals.health).sum());
            wave.forEach(enemy -> play.damage(enemy.id, 999));
        }

        assertThat(health).isSorted();
        assertThat(health.get(29)).isGreaterThan(2 * health.get(2));
    }

    @Test
    void aRestartIsAFreshStart() {
        Play play = arena("{'model': 'dummy', 'cost': 2}").play();
        play.damage(nextWave(play).get(0).id, 99).idle(1);
        play.world().run.lives = 1;

        play.session.restartRoom();

        assertThat(play.world().run.score).isZero();
        assertThat(play.world().run.lives).isEqualTo(Run.FULL_LIVES);
    }

    @Test
    void aScoreIsKeptApartFromTheFirstFightInWhichAnAssistIsOn() {
        Play play = arena("{'model': 'dummy', 'cost': 2}").play();
        Run run = play.world().run;
        play.session.assist(/* noDamage= */ true, /* slowed= */ false);
        play.idle(1).session.assist(/* noDamage= */ false, /* slowed= */ false);
        List<Entity> wave = nextWave(play);
        play.damage(wave.get(0).id, 99).idle(1);

        play.session.assist(/* noDamage= */ false, /* slowed= */ true);
        play.idle(1).session.assist(/* noDamage= */ false, /* slowed= */ false);
        play.damage(wave.get(1).id, 99).idle(1);

        assertThat(List.of(run.bestScore, run.bestAssistedScore)).containsExactly(20, 40);
        play.session.restartRoom();
        assertThat(run.isScoreAssisted).isFalse();
    }

    @Test
    void aSlowerSpeedLeavesTheHashAsItIs() {
        Play usual = arena("{'model': 'dummy', 'cost': 2}").play();
        Play slower = arena("{'model': 'dummy', 'cost': 2}").play();

        slower.session.assist(/* noDamage= */ false, /* slowed= */ true);

        assertThat(slower.idle(300).world().hash())
                .isEqualTo(usual.idle(300).world().hash());
    }

    @Test
    void theSeedDecidesTheArenaAndTheWaves() {
        IntFunction<Object> opening = seed -> {
            Game game = new Game(seed);
            game.brawl();
            game.step(200);
            return List.of(game.state().get("room"), game.state().get("entities"));
        };

        assertThat(opening.apply(3)).isEqualTo(opening.apply(3));
        assertThat(IntStream.range(0, 3).mapToObj(opening)).doesNotHaveDuplicates();
    }

    @Test
    void aWaveGrowsWithThePlayersAndIsWorthTheSame() {
        List<Integer> health = new ArrayList<>();
        Set<Integer> scores = new HashSet<>();
        for (int players = 1; players <= Player.MOST; players++) {
            Play play =
                    arena("{'model': 'dummy', 'cost': 3}, {'model': 'dummy'}").play();
            play.world().run.brawlWaves = 7;
            IntStream.range(1, players).forEach(play.session::join);
            List<Entity> wave = nextWave(play);
            health.add(wave.stream().mapToInt(enemy -> enemy.vitals.health).sum());
            wave.forEach(enemy -> play.damage(enemy.id, 999));
            scores.add(play.idle(1).world().run.score);
        }

        assertThat(health).isSorted().doesNotHaveDuplicates();
        assertThat(health.get(3)).isBetween(2 * health.get(0), 3 * health.get(0));
        assertThat(scores).hasSize(1).doesNotContain(0);
    }

    @Test
    void anArenaOffTheCircuitOffersNoBoonAndOpensItsExitAtOnce() {
        Play play = Room.flat(20, 9)
                .with("'brawl': {'spots': [[10, 1, 2]], 'foes': [{'model': 'dummy', 'cost': 4}], 'waves': 1}")
                .play();

        play.damage(nextWave(play).get(0).id, 99).idleUntil(() -> play.world().progress.wave == null);

        assertThat(play.world().run.flags).containsExactly(BrawlSpec.MOVES_ON);
        assertThat(play.idle(300).world().dialogue.lines).isEmpty();
    }

    @Test
    void anArenaThatCouldNeverBeginIsRefused() {
        assertThatThrownBy(arena("{'model': 'sentry', 'from': 2}")::play)
                .hasMessageContaining("a foe that comes from wave 1");
    }
}
