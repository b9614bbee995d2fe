package orbfall.core.wave;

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
import orbfall.core.bot.Bot;
import orbfall.core.bot.BotType;
import orbfall.core.save.GameId;
import orbfall.core.save.Storage;
import orbfall.core.session.Launcher;
import orbfall.core.world.Entity;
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
    void aBotFightsOnThroughAllThreeArenasUntilItsGameIsOver() {
        Launcher launcher = new Launcher(Room.CONTENT, Storage.inMemory(), "save", () -> "run");
        Play play = new Play(launcher.brawl(0).start());
        Bot bot = new Bot(BotType.EXACT, 0);
        Set<String> arenas = new HashSet<>();
        while (play.world().run.lives > 0) {
            assertThat(play.tick()).isLessThan(100_000);
            play.session.assist(/* noDamage= */ arenas.size() < 3, /* slowed= */ false);
            play.hold(bot.next(play.world()), 1);
            launcher.saveIfChanged();
            play.session.events().clear();
            arenas.add(play.world().level.id());
        }
        int score = play.world().run.score;

        assertThat(arenas).hasSize(3);
        assertThat(play.idle(60).world().run.score).isZero();
        Run next = launcher.brawl(1).world().run;
        assertThat(next.bestAssistedScore).isEqualTo(score).isPositive();
        assertThat(next.bestScore).isZero();
        assertThat(launcher.store.read().game(GameId.BRAWL).runs.current())
                .as("a run to take up again")
                .isNull();
    }

    @Test
    void anArenaThatCouldNeverBeginIsRefused() {
        assertThatThrownBy(arena("{'model': 'sentry', 'from': 2}")::play)
                .hasMessageContaining("a foe that comes from wave 1");
    }
}
