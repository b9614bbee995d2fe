package orbfall.core.adventure;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import orbfall.core.Play;
import orbfall.core.Room;
import orbfall.core.Share;
import orbfall.core.bot.BotType;
import orbfall.core.json.Json;
import orbfall.core.level.Exit;
import orbfall.core.level.Level;
import orbfall.core.level.Realm;
import orbfall.core.model.Loadout;
import orbfall.core.model.Loot;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ExecutionMode;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * The built-in rooms and remixes, before the three bots. The exact bot plays every one, and the longer checks a {@link Share}.
 */
@Execution(ExecutionMode.CONCURRENT)
class RoomsTest {
    private static final int MISCHIEF_SEEDS = 3;

    /** The blunt bot may win these. */
    private static final List<String> PLAIN_FIGHTS = List.of("windmill-hill", "orb-garden", "armoury");

    static Stream<Trial> all() {
        return Room.CONTENT.rooms.stream()
                .flatMap(room -> Room.REALMS.stream()
                        .filter(realm -> realm.equals(Realm.MAIN) || hasPatch(room, realm))
                        .map(realm -> new Trial(room, realm)));
    }

    /** All but the Brawl's arenas, which are not meant to be finished. */
    static Stream<Trial> adventure() {
        return all().filter(trial -> !trial.level().isBrawl());
    }

    /** All of those but hubs and bridges. */
    static Stream<Trial> puzzles() {
        return adventure()
                .filter(trial -> !trial.level().isHub() && !trial.room().endsWith("-bridge"));
    }

    static Stream<Trial> shareOfPuzzles() {
        return Share.third(0, puzzles());
    }

    static Stream<Trial> shareOfAdventure() {
        return Share.third(1, adventure());
    }

    static Stream<Trial> shareOfRemixes() {
        return Share.third(2, remixes());
    }

    static Stream<Trial> remixes() {
        return puzzles().filter(trial -> !trial.realm().equals(Realm.MAIN));
    }

    private static boolean hasPatch(String room, String realm) {
        return new Trial(room, Realm.MAIN).level().source().member("worlds").member(realm).type == Json.Type.OBJECT;
    }

    @ParameterizedTest
    @MethodSource("all")
    void itLoadsWithoutAWarningUnderItsOwnId(Trial trial) {
        assertThat(trial.start(0).session.warnings()).isEmpty();
        assertThat(trial.level().id()).isEqualTo(trial.room());
    }

    @ParameterizedTest
    @MethodSource("adventure")
    void theExactBotFinishesWithTheFewestToolsAndWithEverything(Trial trial) {
        assertThat(trial.exact()).matches(Trial.Outcome::isClean, "finished with its orb, and without a fall");
        assertThat(trial.withEverything()).matches(outcome -> outcome.finished() && outcome.hasEveryOrb());
        assertThat(trial.withSecrets()).matches(Trial.Outcome::finished);
    }

    @ParameterizedTest
    @MethodSource("shareOfPuzzles")
    void theClumsyBotFinishesOnSixteenSeedsOfTwenty(Trial trial) {
        assertThat(IntStream.range(0, 20)
                        .filter(seed -> trial.clumsy(seed).finished())
                        .limit(16)
                        .count())
                .isEqualTo(16);
    }

    @ParameterizedTest
    @MethodSource("shareOfPuzzles")
    void theBluntBotFinishesOnlyPlainFights(Trial trial) {
        boolean needsNoIdea = PLAIN_FIGHTS.contains(trial.room());

        assertThat(trial.blunt().finished())
                .isEqualTo(needsNoIdea && trial.realm().equals(Realm.MAIN));
    }

    @ParameterizedTest
    @MethodSource("shareOfRemixes")
    void aRemixNeedsAnotherSolution(Trial trial) {
        assertThat(trial.level().walkthrough())
                .isNotEqualTo(new Trial(trial.room(), Realm.MAIN).level().walkthrough());
        assertThat(trial.byTheOriginalsWalkthrough().finished()).isFalse();
    }

    @ParameterizedTest
    @MethodSource("shareOfAdventure")
    void neitherRandomPlayNorABlankOrbLocksIt(Trial trial) {
        IntStream seeds = Share.IS_WHOLE
                ? IntStream.rangeClosed(1, MISCHIEF_SEEDS)
                : IntStream.of(1 + Math.floorMod(trial.toString().hashCode(), MISCHIEF_SEEDS));

        assertThat(trial.again()).matches(Trial.Outcome::finished);
        assertThat(seeds.mapToObj(trial::afterMischief)).allMatch(Trial.Outcome::finished);
    }

    @Test
    void elevenRegionsEachHaveThreeRoomsTwoRemixesAndTheirOrbAtTheEnd() {
        List<Exit> gates = new Trial("lighthouse", Realm.MAIN)
                .level().exits().stream()
                        .filter(exit -> exit.orbId() != Loot.NO_ORB)
                        .toList();

        assertThat(gates)
                .extracting(Exit::orbId)
                .containsExactlyElementsOf(IntStream.rangeClosed(0, 10).boxed().toList());
        for (Exit gate : gates) {
            List<Level> region = roomsBehind(gate);
            Level last = region.get(region.size() - 1);
            assertThat(region).hasSizeGreaterThanOrEqualTo(3);
            assertThat(last.entities())
                    .filteredOn(placed -> placed.model().loot().trueOrb())
                    .extracting(orb -> orb.model().loot().orbId())
                    .containsExactly(gate.orbId());
            String third = region.get(2).id();
            assertThat(remixes()).contains(new Trial(third, "west"), new Trial(third, "east"));
        }
    }

    /** So a room's own tools are the fewest that a player can arrive with, and no room hands one out unearned. */
    @Test
    void aRoomListsJustTheToolsThatItsGateAndTheRoomsBeforeItMakeSure() {
        for (Exit gate : new Trial("lighthouse", Realm.MAIN).level().exits()) {
            Set<Loadout.Tool> sure = new HashSet<>(gate.tools());
            if (!gate.to().equals(Room.FIRST)) {
                sure.add(Loadout.Tool.ICICLE);
            }
            for (Level room : roomsBehind(gate)) {
                assertThat(room.loadout().tools()).as(room.id()).hasSameElementsAs(sure);
                Play play = Play.builtIn(room.id(), 0);
                play.isFinishedBy(BotType.EXACT, 0);
                sure.addAll(play.world().run.tools);
            }
        }
    }

    private static List<Level> roomsBehind(Exit gate) {
        return Stream.iterate(
                        new Trial(gate.to(), Realm.MAIN).level(),
                        room -> !room.isHub(),
                        room -> new Trial(room.exits().get(0).to(), Realm.MAIN).level())
                .toList();
    }
}
