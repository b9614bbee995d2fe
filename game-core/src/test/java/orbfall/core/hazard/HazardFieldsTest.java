package orbfall.core.hazard;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import orbfall.core.Play;
import orbfall.core.Room;
import orbfall.core.json.BadFileException;
import orbfall.core.world.RespawnState;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class HazardFieldsTest {
    private static final String SPIKES = "'id': 'it', 'type': 'spikes', 'min': [6, 1, 0], 'max': [8, 1.5, 3]";
    private static final String POND = "'id': 'it', 'type': 'water', 'min': [6, 0, 0], 'max': [12, 2, 3]";

    private static Room room() {
        return Room.flat(16, 3);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = ';',
            quoteCharacter = '"',
            value = {
                "'min': [9, 1, 0]; hazards[0].min: its x is 9, which is above the 8 of max",
                "'type': 'temp_fire'; hazards[0]: the field \"\"speed\"\" is required",
                "'type': 'temp_fire', 'speed': 0; hazards[0].speed: must be at least 1",
                "'flagFloats': ['a', 'b'], 'waterFloats': ['raft']; hazards[0].flagFloats: its length is 2, but that of waterFloats is 1",
                "'flagFloats': ['a'], 'waterFloats': ['rft']; hazards[0].waterFloats[0]: unknown entity",
                "'respawnEntities': ['raft', 'rat']; hazards[0].respawnEntities[1]: unknown entity",
                "'attachedTo': 'boat'; hazards[0].attachedTo: unknown entity",
                "'platformLimit': 0; hazards[0].platformLimit: must be at least 1",
                "'tide': {'rise': 1}; hazards[0].tide: the field",
                "'look': 'lava'; hazards[0].look: only water and honey",
                "'type': 'temp_fire', 'speed': 9, 'min': [0, 1, 0]; start: it is inside the hazard"
            })
    void nonsenseIsAnErrorThatNamesTheField(String fields, String message) {
        Room room = room().entity("raft", "float", 10, 1, 1).hazard(SPIKES + ", " + fields);

        assertThatThrownBy(room::play)
                .isInstanceOf(BadFileException.class)
                .hasMessageContaining(message.replace("\"\"", "\""));
    }

    @Test
    void aHostsHazardIsCheckedToo() {
        Play play = room().hazard(SPIKES).play();

        assertThatThrownBy(() -> play.addHazard(SPIKES)).hasMessageContaining("hazard.id: another hazard");
        assertThatThrownBy(() -> play.addHazard(POND + ", 'id': 'b', 'respawnEntities': ['x']"))
                .hasMessageContaining("hazard.respawnEntities[0]");
        assertThatThrownBy(() -> play.impose("cutsene")).hasMessageContaining("Did you mean \"cutscene\"?");
        assertThat(play.world().hazards).hasSize(1);
    }

    @Test
    void holdSpaceIsTheFloorAndCenterPointTheMiddleUnlessGiven() {
        Play water = room().hazard(POND).play().hold(Play.EAST, 50);
        Play sand = room().hazard(POND + ", 'type': 'sand_funnel'").play();
        sand.holdUntil(Play.EAST, () -> sand.world().firstPlayer().respawn.phase == RespawnState.Phase.FADE_OUT);

        assertThat(water.at().y()).isZero();
        assertThat(sand.at().distance(9, 1, 1.5)).isLessThanOrEqualTo(0.5);
    }

    @Test
    void aRespawnSendsHomeWhatTheHazardNamesAndClearsTheIceNearby() {
        Play play = Room.flat(16, 7)
                .start(2.5, 1, 3.5)
                .hazard(SPIKES + ", 'max': [8, 1.5, 7], 'respawnEntities': ['named']")
                .entity("named", "sentry", 10, 1, 0.5, "'sight': 20")
                .entity("unnamed", "sentry", 10, 1, 6.5, "'sight': 20")
                .entity("near", "dummy", 4, 1, 5.5)
                .entity("far", "dummy", 14, 1, 3)
                .entity("cube", "ice_cube", 4, 1, 1.5)
                .entity("farCube", "ice_cube", 14, 1, 5)
                .play()
                .damage("near", 0, "'type': 'freeze'")
                .damage("far", 0, "'type': 'freeze'");

        play.holdUntil(Play.EAST, () -> play.saw("respawn"));

        assertThat(play.entity("named").position()).isEqualTo(new Vector3d(10, 1, 0.5));
        assertThat(play.entity("unnamed").position().x()).isLessThan(9.5);
        assertThat(List.of(play.entity("near").isFrozen(), play.entity("far").isFrozen()))
                .containsExactly(false, true);
        assertThat(List.of(play.has("cube"), play.has("farCube"))).containsExactly(false, true);
    }

    @Test
    void theSafeSpotIsClearOfAFlameThatIsOut() {
        Play play = room().hazard(SPIKES)
                .hazard("'type': 'temp_fire', 'speed': 9999, 'min': [4, 1, 0], 'max': [6, 2, 3]")
                .play();

        play.holdUntil(Play.EAST, () -> play.saw("respawn"));

        assertThat(play.at().x()).isBetween(2.5, 3.5);
    }

    @Test
    void aTideThatCoversTheSafeSpotGivesWayToHigherGround() {
        Play play = Room.strip("3322222")
                .start(0.5, 1.5, 1.5)
                .hazard("'type': 'water', 'min': [2, 0, 0], 'max': [7, 0.5, 3], 'tide': {'rise': 0.9, 'period': 600}")
                .play();

        play.hold(Play.EAST, 50).idleUntil(() -> play.saw("respawn"));

        assertThat(play.at().y()).isEqualTo(1.5);
    }

    @Test
    void withNowhereSafeThePlayerStillGetsControlBack() {
        Play play = Room.flat(9, 3).play().addHazard("'type': 'spikes', 'min': [-1, 0, -1], 'max': [10, 9, 4]");

        play.idle(100).hold(Play.EAST, 30);

        assertThat(play.events("respawn")).hasSize(1);
        assertThat(play.at().x()).isGreaterThan(3.5);
    }

    @Test
    void aHazardOnAFastPlatformCannotPassAStillBodyUnnoticed() {
        Play play = Room.flat(40, 3)
                .entity("cart", "platform", 38, 4, 1.5, "'path': [[-30, 0, 0]]", "'speed': 2", "'dwell': 0")
                .hazard(
                        "'id': 'blade', 'type': 'spikes', 'min': [38, 1, 0], 'max': [38.01, 2, 3], 'attachedTo': 'cart'")
                .entity("foe", "dummy", 22.3, 1, 1.5, "'size': [0.05, 1, 0.05]")
                .play()
                .idle(12);

        assertThat(play.hazard("blade").box.minX)
                .isCloseTo(play.entity("cart").position().x(), within(1e-9));
        assertThat(play.events("hazard", "foe")).hasSize(1);
    }

    @ParameterizedTest
    @CsvSource({"float, -9, 1.75", "float, 3, 3", "crate, 3, 3"})
    void aFloatRisesWhileItsFlagIsSet(String model, double minWaterFloat, double height) {
        Play play = room().entity("raft", model, 9, 1, 1.5)
                .hazard(POND
                        + ", 'centerPoint': [9, 1.75, 1.5], 'flagFloats': ['up'], 'waterFloats': ['raft'], 'minWaterFloat': "
                        + minWaterFloat)
                .play()
                .idle(50);
        assertThat(play.entity("raft").position().y()).isEqualTo(1);

        assertThat(play.setFlag("up", true).idle(5).entity("raft").position().y())
                .isStrictlyBetween(1.0, height - 0.3);
        assertThat(play.idle(200).entity("raft").position().y()).isCloseTo(height, within(0.01));
        assertThat(play.setFlag("up", false).idle(200).entity("raft").position().y())
                .isCloseTo(1, within(0.01));
    }

    @Test
    void theLastWaterOrHoneyIsTheRoomsLiquid() {
        Play play = room().hazard(POND)
                .hazard(POND + ", 'id': 'last', 'type': 'honey'")
                .hazard(SPIKES + ", 'id': 'dry'")
                .play();

        assertThat(play.world().hazards.lastLiquid().id).isEqualTo("last");
    }

    @Test
    void theFallLimitActsAsAHoleEvenForTheExempt() {
        Play play = Room.strip("222")
                .with("'fallLimit': -3")
                .entity("it", "dummy", 2.5, 1, 1, "'ignoreWater': true")
                .play()
                .call("'call': 'steer', 'id': 'it', 'velocity': [0.3, 0, 0]");
        play.idleUntil(() -> !play.entity("it").isPresent());

        assertThat(play.idleUntil(() -> play.entity("it").position().y() == 1)).isEqualTo(120);
    }
}
