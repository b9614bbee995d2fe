package orbfall.core.adventure;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Stream;
import orbfall.core.Play;
import orbfall.core.Room;
import orbfall.core.Share;
import orbfall.core.bot.Bot;
import orbfall.core.bot.BotType;
import orbfall.core.level.Level;
import orbfall.core.session.GameSnapshot;
import orbfall.core.world.Staging;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ExecutionMode;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** What the guardians have in common, beyond what {@link RoomsTest} asks of every room. */
@Execution(ExecutionMode.CONCURRENT)
class GuardiansTest {
    /** The rooms that have a boss in phases, and an orb. */
    static Stream<Trial> guardians() {
        return RoomsTest.puzzles().filter(trial -> isGuarded(trial.level()));
    }

    static Stream<Trial> shareOfGuardians() {
        return Share.third(0, guardians());
    }

    static boolean isGuarded(Level room) {
        boolean hasBoss = room.waves().stream()
                .flatMap(wave -> wave.entities().stream())
                .anyMatch(placed -> !placed.model().phases().isEmpty());
        return hasBoss
                && room.entities().stream()
                        .anyMatch(placed -> placed.model().loot().trueOrb());
    }

    @Test
    void sixRegionsHaveOne() {
        assertThat(guardians().map(Trial::room))
                .containsExactly(
                        "sphinx-court",
                        "serpent-pool",
                        "crab-furnace",
                        "queen-hollow",
                        "mender-pit",
                        "counterfeit-stage");
    }

    @ParameterizedTest
    @MethodSource("shareOfGuardians")
    void neitherStandingStillNorMashingWinsAPhase(Trial trial) {
        assertThat(BossTrial.phasesWonWithoutTheIdea(trial)).isEmpty();
    }

    @Test
    void thatCheckFindsABossThatStrikesBeat() {
        Play play = Room.flat(12, 3)
                .with("'waves': [{'entities': [{'id': 'it', 'model': 'dummy', 'title': 'It', 'at': [8, 1, 1.5]}]}]")
                .with("'goal': {'min': [11, 0, 0], 'max': [12, 3, 3]}")
                .play();

        assertThat(BossTrial.phasesWonWithoutTheIdea(play))
                .contains("wave 1, phase 1 of it, by chasing_and_mashing")
                .doesNotContain("wave 1, phase 1 of it, by standing_still");
    }

    @ParameterizedTest
    @MethodSource("guardians")
    void theCameraShowsItsEntrance(Trial trial) {
        Play play = trial.start(0);
        Bot bot = new Bot(BotType.EXACT, 0);
        Staging staging = play.world().staging;

        while (staging.sceneShot.framing == null && play.tick() < Trial.PATIENCE) {
            play.hold(bot.next(play.world()), 1);
        }

        assertThat(staging.isScene).isTrue();
        assertThat(play.saw("hit")).isFalse();
    }

    @ParameterizedTest
    @MethodSource("guardians")
    void aPhaseThatIsWonStaysWonAndCanBeFinishedFrom(Trial trial) {
        Play play = trial.start(0);
        List<GameSnapshot> starts = BossTrial.startsOfPhases(play);
        assertThat(starts).hasSizeGreaterThanOrEqualTo(2);

        for (int phase = 1; phase < starts.size(); phase++) {
            play.session.restore(starts.get(phase));
            play.session.restartRoom();

            assertThat(BossTrial.startsOfPhases(play)).hasSize(starts.size() - phase);
            assertThat(play.world().progress.finished).isTrue();
        }
    }

    @ParameterizedTest
    @MethodSource("guardians")
    void itStaysBeaten(Trial trial) {
        Play play = trial.start(0);
        play.isFinishedBy(BotType.EXACT, 0);
        play.session.restartRoom();

        assertThat(BossTrial.startsOfPhases(play)).isEmpty();
        assertThat(play.world().progress.finished).isTrue();
    }
}
