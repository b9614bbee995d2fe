package orbfall.core.orb;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import orbfall.core.Game;
import orbfall.core.Play;
import orbfall.core.Room;
import orbfall.core.input.Input;
import orbfall.core.level.Realm;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class OrbTest {
    /** By the base id of the orb that brings each. */
    private static final List<String> GIFTS = List.of(
            "first_heart",
            "double_boomerang",
            "long_frost",
            "fire_strikes",
            "shield_bash",
            "coin_magnet",
            "second_heart",
            "bursting_corpses",
            "lasting_weapons",
            "ice_shards",
            "smart_bomb",
            "hub_life");

    private static Room withOrb(int id, String... more) {
        return Room.flat(40, 3)
                .entity(
                        "orb",
                        "orb",
                        3.5,
                        1,
                        1.5,
                        Stream.concat(Stream.of("'orbId': " + id), Stream.of(more))
                                .toArray(String[]::new));
    }

    private static Set<Integer> taken(Play play) {
        return play.hold(Play.EAST, 30).world().run.orbs;
    }

    static Stream<Arguments> allOrbs() {
        return IntStream.range(0, 12)
                .boxed()
                .flatMap(base -> Stream.of(
                        Arguments.of(base, Realm.MAIN, base),
                        Arguments.of(base, "west", base + 128),
                        Arguments.of(base, "east", base + 256)));
    }

    @ParameterizedTest
    @MethodSource("allOrbs")
    void eachOfTheThirtySixHasItsIdAndItsGift(int base, String realm, int id) {
        Play play = withOrb(base).playIn(realm);

        assertThat(taken(play)).containsExactly(id);
        assertThat(play.world().run.gifts).containsExactly(GIFTS.get(base));
    }

    /** Every edge and corner of the box, and just past each. */
    static Stream<Arguments> borders() {
        List<Double> xs = List.of(-17920.5, -17920.0, -0.5, 0.0, 17920.0, 17920.5);
        List<Double> ys = List.of(-7166.5, -7166.0, 0.0, 17408.0, 17408.5);
        return xs.stream()
                .flatMap(x -> ys.stream().map(y -> {
                    boolean isInside = x >= -17920 && x <= 17920 && y >= -7166 && y <= 17408;
                    return Arguments.of(x, y, isInside ? 5 : x < 0 ? 133 : 261);
                }));
    }

    @ParameterizedTest
    @MethodSource("borders")
    void theIdDependsOnTheOrbsOwnPlaceOnTheAtlas(double x, double y, int id) {
        assertThat(taken(
                        withOrb(5).with("'atlas': " + List.of(x - 3.5, y - 1.5)).play()))
                .containsExactly(id);
    }

    @Test
    void anyItemCanCarryAnIdWhichCountsOnlyOnce() {
        Play play = Room.flat(16, 3)
                .entity("a", "coin", 3, 1, 1.5, "'orbId': 40")
                .entity("b", "apple", 5, 1, 1.5, "'orbId': 40")
                .entity("c", "knife", 7, 1, 1.5, "'orbId': 41")
                .play();

        play.hold(Play.EAST, 55).tap(Play.USE);

        assertThat(play.events("orb"))
                .extracting(orb -> List.of(orb.get("orbId"), orb.get("counted"), orb.get("count")))
                .containsExactly(List.of(40.0, true, 1.0), List.of(40.0, false, 1.0), List.of(41.0, true, 2.0));
    }

    @Test
    void aFalseOrbKeepsItsIdInAnyWorldAndGivesNoGift() {
        Play play = Room.flat(9, 3)
                .entity("fake", "false_orb", 3.5, 1, 1.5, "'orbId': 2")
                .playIn("west");

        assertThat(taken(play)).containsExactly(2);
        assertThat(play.world().run.gifts).isEmpty();
        assertThat(play.world().run.falseOrbs).containsExactly(2);
    }

    @ParameterizedTest
    @CsvSource({"6, true", "7, false", "134, false"})
    void itBlanksItsTrueTwinAtOnceAndNoOther(int falseId, boolean blanks) {
        Play play = Room.flat(16, 3)
                .entity("fake", "false_orb", 3, 1, 1.5, "'orbId': " + falseId)
                .entity("orb", "orb", 8, 1, 1.5, "'orbId': 6")
                .play();
        play.holdUntil(Play.EAST, () -> play.saw("orb"));
        assertThat(Orbs.isBlank(play.world().run, play.entity("orb"))).isEqualTo(blanks);

        assertThat(play.hold(Play.EAST, 90).has("orb")).isEqualTo(blanks);
        assertThat(play.world().run.orbs).hasSize(blanks ? 1 : 2);
    }

    @Test
    void anOrbThatWasTakenIsBlankOnALaterVisitAndStillFinishesItsRoom() {
        Play play = withOrb(7).with("'goal': {'take': 'orb'}").play();

        play.hold(Play.EAST, 30).session.restartRoom();

        assertThat(Orbs.isBlank(play.world().run, play.entity("orb"))).isTrue();
        assertThat(play.hold(Play.EAST, 30).has("orb")).isTrue();
        assertThat(play.events("orb")).hasSize(1);
        assertThat(play.events("finished")).hasSize(2);
    }

    @Test
    void theRecordKeepsFalseIdsTooAndOutlastsTheRun() {
        Game game = new Game();
        game.load(
                withOrb(3).entity("fake", "false_orb", 5, 1, 1.5, "'orbId': 99").text());
        game.step(60, Play.EAST);

        game.load(withOrb(3).text());

        assertThat(game.state())
                .containsEntry("orbs", Map.of("count", 0.0, "run", List.of(), "ever", List.of(3.0, 99.0)));
        assertThat(game.step(30, Play.EAST)).anyMatch(event -> Boolean.TRUE.equals(event.get("counted")));
    }

    @Test
    void anOrbDespawnsWithNoKillAndSpawnsAgainWithItsScriptAndTheSameId() {
        Play play = Room.flat(40, 5)
                .start(3.5, 1, 3.5)
                .model("shrine", "'extends': 'orb', 'onInit': [{'signal': 'own'}], 'onKill': [{'signal': 'kill'}]")
                .entity("orb", "shrine", 3.5, 1, 1.5, "'orbId': 4", "'onInit': [{'signal': 'appended'}]")
                .playIn("east");

        play.holdUntil(Play.EAST, () -> !play.has("orb"));
        assertThat(play.at().distance(3.5, 1, 1.5)).isBetween(24.0, 24.1);
        play.holdUntil(Input.move(-1, 0), () -> play.has("orb"));

        assertThat(play.entity("orb").orbId).isEqualTo(260);
        assertThat(play.signals()).containsExactly("own", "appended", "own", "appended");
        assertThat(play.kills("orb")).isEmpty();
    }

    @Test
    void oneThatIsFarFromTheStartComesOnlyAsThePlayerNearsAndIsBlankIfItsTwinWasTakenMeanwhile() {
        Play play = Room.flat(16, 3)
                .entity("fake", "false_orb", 3, 1, 1.5)
                .entity("orb", "orb", 14, 1, 1.5, "'despawnDistance': 5")
                .with("'triggers': [{'defeated': ['orb'], 'do': [{'signal': 'gone'}]}]")
                .play()
                .idle(5);
        assertThat(play.events("spawned", "orb")).isEmpty();

        play.holdUntil(Play.EAST, () -> play.has("orb"));

        assertThat(Orbs.isBlank(play.world().run, play.entity("orb"))).isTrue();
        assertThat(play.signals()).isEmpty();
    }

    @Test
    void theSeedPicksWhichOfThreeGreatChestsHasTheOrb() {
        Set<Integer> winners = new LinkedHashSet<>();
        for (int seed = 0; seed < 12; seed++) {
            List<Integer> withTheOrb = new ArrayList<>();
            for (int chest = 0; chest < 3; chest++) {
                Play play = Room.flat(9, 3)
                        .seed(seed)
                        .entity("it", "great_chest", 2.8, 1, 1.5, "'chest': " + chest)
                        .play()
                        .idle(1)
                        .tap(Play.USE)
                        .idle(40);
                if (taken(play).contains(11)) {
                    withTheOrb.add(chest);
                }
            }
            assertThat(withTheOrb).hasSize(1);
            winners.addAll(withTheOrb);
        }

        assertThat(winners).containsExactlyInAnyOrder(0, 1, 2);
    }

    @Test
    void aGateAndAnExitOpenByCountWhetherTheOrbsAreTrueOrNot() {
        Room room = withOrb(1)
                .entity("gate", "gate", 7, 1, 1.5, "'size': [0.5, 2.4, 3]", "'orbs': 2")
                .with("'exits': [{'min': [5, 1, 0], 'max': [6, 3, 3], 'to': 'lighthouse', 'orbs': 3}]");
        Play play = room.play().hold(Play.EAST, 120);
        assertThat(play.at().x()).isBetween(6.0, 7.0);

        play.spawn("fake", "false_orb", 6.4, 1, 1.5).hold(Play.EAST, 60);
        assertThat(play.at().x()).isGreaterThan(8);

        play.spawn("third", "chest_orb", 8, 1, 1.5).holdUntil(Input.move(-1, 0), () -> play.saw("finished"));
    }

    @ParameterizedTest
    @CsvSource({"14, false", "15, true"})
    void aWareIsBoughtWithUseAndNeverByTouch(int coins, boolean isBought) {
        Play play = Room.flat(9, 3)
                .entity("purse", "coin", 1.5, 1, 1.5, "'coins': " + coins)
                .entity("ware", "false_orb", 3.5, 1, 1.5, "'price': 15")
                .play();
        assertThat(play.hold(Play.EAST, 22).idle(5).has("ware")).isTrue();

        assertThat(play.tap(Play.USE).world().run.orbs).hasSize(isBought ? 1 : 0);
        assertThat(play.world().run.coins).isEqualTo(isBought ? 0 : coins);
    }
}
