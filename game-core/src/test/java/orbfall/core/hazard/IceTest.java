package orbfall.core.hazard;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import orbfall.core.Play;
import orbfall.core.Room;
import orbfall.core.event.EventType;
import orbfall.core.input.Button;
import orbfall.core.world.Entity;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class IceTest {
    private static Room lake(String fields) {
        return Room.strip("222" + "0".repeat(17))
                .start(2.5, 1, 1.5)
                .withTools()
                .hazard("'id': 'lake', 'type': 'water', 'min': [3, 0, 0], 'max': [20, 0.7, 3]" + fields);
    }

    private static List<Entity> ice(Play play) {
        return play.hazard("lake").platforms;
    }

    /** Drops an icicle in, and stops on the tick that it is used up. */
    private static Play drop(Play play, double x) {
        play.spawn("icicle", "icicle", x, 1.5, 1.5).idleUntil(() -> !play.has("icicle"));
        return play;
    }

    private static Play standingOnIce(String fields) {
        Play play = lake(fields).play().tap(Play.ICICLE);
        play.idleUntil(() -> !ice(play).isEmpty());
        play.hold(Play.EAST.with(Button.JUMP), 22);
        play.idleUntil(() -> play.player().body.carrier != null);
        return play.idle(10);
    }

    @Test
    void aCastIcicleFallsTwoTilesAheadAndLeavesAPlatformToStandOn() {
        Play play = standingOnIce("");

        assertThat(ice(play).get(0).position().x()).isEqualTo(4.5);
        assertThat(play.killsOfModel("icicle")).containsExactly("suicide");
        assertThat(play.at().y()).isGreaterThan(0.7);
        assertThat(play.idle(100).saw("respawn")).isFalse();
    }

    @Test
    void withoutTheToolNothingIsCast() {
        assertThat(Room.flat(9, 3)
                        .play()
                        .tap(Play.ICICLE)
                        .tap(Play.BOOMERANG)
                        .hold(Play.SHIELD, 2)
                        .events("spawned"))
                .hasSize(1);
    }

    @ParameterizedTest
    @ValueSource(strings = {", 'noIce': true", ", 'type': 'honey'", ", 'look': 'lava'"})
    void itShattersWhereIceCannotForm(String fields) {
        Play play = drop(lake(fields).play(), 8);

        assertThat(play.all("ice_platform")).isEmpty();
        assertThat(play.cues(EventType.SHATTERED)).hasSize(1);
    }

    @Test
    void twoInOneTickLeaveOnePlatform() {
        Play play = drop(lake("").play().spawn("other", "icicle", 12, 1.5, 1.5), 8);

        assertThat(play.all("icicle")).isEmpty();
        assertThat(ice(play)).hasSize(1);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = ';',
            quoteCharacter = '"',
            value = {"\"\"; 3", ", 'platformLimit': 1; 1", ", 'platformLimit': 2; 2", ", 'platformLimit': 9; 3"})
    void atTheLimitTheOldestBreaks(String fields, int limit) {
        Play play = lake(fields).play();
        List<Double> places = List.of(5.0, 8.0, 11.0, 14.0);

        places.forEach(x -> drop(play, x));

        assertThat(play.all("ice_platform"))
                .extracting(platform -> platform.position().x())
                .isEqualTo(places.subList(4 - limit, 4));
    }

    @Test
    void theLimitIsForEachHazard() {
        Play play = lake(", 'platformLimit': 1, 'max': [10, 0.7, 3]")
                .hazard("'type': 'water', 'min': [10, 0, 0], 'max': [20, 0.7, 3]")
                .play();

        assertThat(drop(drop(play, 6), 15).all("ice_platform")).hasSize(2);
    }

    @ParameterizedTest
    @CsvSource({"0, false, 1000", "-5, false, 1000", "0, true, 2000", "90, false, 90", "90, true, 90"})
    void aPlatformLastsItsTime(int freezeTime, boolean longFrost, int ticks) {
        Room room = lake(", 'freezeTime': " + freezeTime);
        Play play = drop((longFrost ? room.with("'player': {'gifts': ['long_frost']}") : room).play(), 8);

        assertThat(play.idleUntil(() -> play.all("ice_platform").isEmpty())).isEqualTo(ticks);
    }

    @Test
    void aRiverCarriesItsIceAndWhatStandsOnIt() {
        Play play = standingOnIce(", 'riverAmount': [0.01, 0, 0]");
        double platform = ice(play).get(0).position().x();
        double player = play.at().x();

        play.idle(200);

        assertThat(ice(play).get(0).position().x() - platform).isCloseTo(2, within(1e-6));
        assertThat(play.at().x() - player).isCloseTo(2, within(1e-6));
    }

    @ParameterizedTest
    @CsvSource({"false, 0", "true, 1"})
    void underAHoldIceDriftsAndMeltsOnlyIfAlwaysActive(boolean alwaysActive, double drift) {
        Play play = standingOnIce(", 'riverAmount': [0.01, 0, 0], 'freezeTime': 300, 'alwaysActive': " + alwaysActive);
        double player = play.at().x();

        assertThat(play.impose("cutscene").idle(100).at().x() - player).isCloseTo(drift, within(1e-6));
        assertThat(play.idle(300).all("ice_platform").isEmpty()).isEqualTo(alwaysActive);
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void iceMovesWithATideUnlessItIsParentedToTheMap(boolean parented) {
        Play play = drop(
                lake(", 'tide': {'rise': 0.2, 'period': 200}, 'iceParentedToMap': " + parented)
                        .play(),
                8);
        double platform = ice(play).get(0).position().y();
        double level = play.hazard("lake").box.maxY;

        play.idleUntil(() -> play.tick() == 100);

        assertThat(play.hazard("lake").box.maxY).isCloseTo(0.9, within(1e-9));
        assertThat(ice(play).get(0).position().y() - platform).isCloseTo(parented ? 0 : 0.9 - level, within(1e-9));
    }

    @Test
    void aFrozenEnemyStopsCanBeStoodOnAndThaws() {
        Play play = Room.flat(12, 3)
                .withTools()
                .entity("foe", "tethered", 3.7, 1, 1.5)
                .play()
                .tap(Play.ICICLE);
        play.idleUntil(() -> play.entity("foe").isFrozen());
        play.holdUntil(
                Play.EAST.with(Button.JUMP),
                () -> play.at().x() > play.entity("foe").position().x() - 0.3);

        assertThat(play.idle(200).at().y()).isEqualTo(2);
        assertThat(play.events("hit", "player")).isEmpty();
        assertThat(play.idle(250).entity("foe").isFrozen()).isFalse();
    }

    @Test
    void aStrikeShovesIceAlongAnAxisAndDoesNotHurt() {
        Play play = Room.flat(12, 3).entity("foe", "dummy", 2.6, 1, 1.9).play().damage("foe", 0, "'type': 'freeze'");

        play.tap(Play.STRIKE).idle(120);

        assertThat(play.entity("foe").position().x()).isCloseTo(5.6, within(0.1));
        assertThat(play.entity("foe").position().z()).isEqualTo(1.9);
        assertThat(play.entity("foe").vitals.health).isEqualTo(10);
        assertThat(play.damage("foe", 1, "'type': 'burn'").entity("foe").isFrozen())
                .isFalse();
    }
}
