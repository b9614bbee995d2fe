package orbfall.core.adventure;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import orbfall.core.Play;
import orbfall.core.bot.BotType;
import orbfall.core.level.Realm;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ExecutionMode;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The built-in rooms and remixes, with two bots and with four. CI takes a share, and {@code -Dcoop.sweep} all. */
@Execution(ExecutionMode.CONCURRENT)
class TeamRoomsTest {
    private static final boolean SWEEPS = System.getProperty("coop.sweep") != null;

    /** Each seat leads once. */
    private static final int SEEDS = 4;

    static Stream<Arguments> walkthroughs() {
        Stream<Arguments> guardians = GuardiansTest.guardians().map(trial -> arguments(new TeamTrial(trial, 4), 0));
        return SWEEPS ? everyRoom() : Stream.concat(guardians, oneRoomIn(5));
    }

    static Stream<Arguments> mischief() {
        return SWEEPS ? everyRoom() : oneRoomIn(11);
    }

    static Stream<Arguments> wardens() {
        return SWEEPS
                ? Stream.of(4, 12, 36).flatMap(orbs -> Stream.of(arguments(orbs, 2), arguments(orbs, 4)))
                : Stream.of(arguments(12, 4));
    }

    private static Stream<Arguments> everyRoom() {
        return RoomsTest.adventure()
                .flatMap(trial -> Stream.of(new TeamTrial(trial, 2), new TeamTrial(trial, 4)))
                .flatMap(team -> IntStream.range(0, SEEDS).mapToObj(seed -> arguments(team, seed)));
    }

    private static Stream<Arguments> oneRoomIn(int stride) {
        List<Trial> rooms = RoomsTest.adventure().toList();
        return IntStream.range(0, rooms.size() / stride)
                .mapToObj(i -> arguments(new TeamTrial(rooms.get(i * stride + 1), i % 2 == 0 ? 4 : 2), i / 2 % SEEDS));
    }

    @ParameterizedTest
    @MethodSource("walkthroughs")
    void theBotsFinishItWithItsOrb(TeamTrial trial, int seed) {
        assertFairWin(trial.exact(seed));
    }

    @ParameterizedTest
    @MethodSource("wardens")
    void theBotsBeatTheWarden(int orbs, int players) {
        Play play = new TeamTrial(new Trial("lamp-room", Realm.MAIN), players).start(0);
        IntStream.range(0, orbs).forEach(id -> play.world().run.orbs.add(1000 + id));

        assertFairWin(TeamTrial.afterRestart(play, 0));
        assertThat(play.world().progress.ending).isNotNull();
    }

    @ParameterizedTest
    @MethodSource("mischief")
    void randomPlayWithJoinsAndLeavesStrandsNobodyAndLocksNothing(TeamTrial trial, int seed) {
        Play play = trial.mischief(seed);

        assertThat(TeamTrial.stranded(play)).isEmpty();
        assertThat(TeamTrial.afterRestart(play, seed)).matches(outcome -> outcome.finished, "finished");
    }

    @ParameterizedTest
    @ValueSource(ints = {2, 4})
    @EnabledIfSystemProperty(named = "coop.sweep", matches = ".*")
    void theBotsGoFromANewGameToAnEnding(int players) {
        Pilgrim pilgrim = new Pilgrim(0);
        pilgrim.play.session.seat(IntStream.range(0, players).boxed().toList());

        assertThat(pilgrim.gather(12).faceTheWarden()).isEqualTo("restored");
        assertThat(pilgrim.play.world().players).hasSize(players);
    }

    @Test
    void theGardensGiantsAllShrinkAgain() {
        Play play = new TeamTrial(new Trial("orb-garden", Realm.MAIN), 2).start(0);

        assertThat(TeamTrial.attempt(play, BotType.EXACT, 1).finished).isTrue();
        assertThat(play.all("wick")).hasSize(2);
    }

    /** Companions who were only floated along would prove little. */
    private static void assertFairWin(TeamTrial.Outcome outcome) {
        assertThat(outcome)
                .matches(it -> it.finished && it.hasEveryOrb, "finished with its orb")
                .matches(it -> it.livesLost == 0, "lost no life")
                .matches(it -> it.fallsInScenes == 0, "had nobody fall in a scene")
                .matches(it -> it.companionTicksAfloat < it.companionTicks / 3, "had companions on their feet");
    }
}
