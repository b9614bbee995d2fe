package orbfall.core.hazard;

import static orbfall.core.Play.EAST;
import static org.assertj.core.api.Assertions.assertThat;

import orbfall.core.Play;
import orbfall.core.Room;
import orbfall.core.model.Hold;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RespawnTest {
    private static Room pond(String fields) {
        return Room.strip("222222000222")
                .hazard("'id': 'pond', 'type': 'water', 'min': [6, 0, 0], 'max': [9, 0.7, 3]" + fields);
    }

    @Test
    void waterHoldsThePlayerAndThenPutsThemBackNearTheBank() {
        Play play = pond(", 'holdSpace': 0.2").play();
        play.holdUntil(EAST, () -> play.saw("hazard"));
        assertThat(play.at().y()).isEqualTo(0.2);
        assertThat(play.world().hold()).isEqualTo(Hold.MINIPAUSE);
        assertThat(play.holdUntil(EAST, () -> play.world().hold() == null)).isLessThanOrEqualTo(100);
        assertThat(play.at().x()).isBetween(4.5, 5.5);
        assertThat(play.at().y()).isEqualTo(1);
        assertThat(play.events("hazard"))
                .singleElement()
                .satisfies(event -> assertThat(event).containsEntry("hazard", "pond"));
        assertThat(play.events("respawn").get(0)).containsEntry("failsafe", false);
        assertThat(play.player().vitals.health).isEqualTo(5);
    }

    @Test
    void aHazardCostsItsDamageAndCanCostALife() {
        Play play = pond(", 'damage': 3").play();
        play.holdUntil(EAST, () -> play.saw("respawn"));
        assertThat(play.player().vitals.health).isEqualTo(2);
        play.holdUntil(EAST, () -> play.saw("killed"));
        assertThat(play.kills("player")).containsExactly("player_death");
    }

    @Test
    void theFourthQuickRespawnInARowGoesToTheEntrance() {
        Play play = pond("").play();
        play.holdUntil(EAST, () -> play.events("respawn").size() == 4);
        assertThat(play.events("respawn"))
                .extracting(event -> event.get("failsafe"))
                .containsExactly(false, false, false, true);
        assertThat(play.at().x()).isEqualTo(1.5);
    }

    @Test
    void aRestBetweenFallsBreaksTheRow() {
        Play play = pond("").play();
        for (int fall = 1; fall <= 5; fall++) {
            play.holdUntil(EAST, () -> play.world().hold() != null);
            play.idle(120);
        }
        assertThat(play.events("respawn"))
                .hasSize(5)
                .allSatisfy(event -> assertThat(event).containsEntry("failsafe", false));
    }

    @Test
    void nothingMovesDuringARespawn() {
        Play play = pond("").entity("lift", "platform", 11, 3, 1, "'path': [[0, 9, 0]]", "'dwell': 0")
                .play();
        play.holdUntil(EAST, () -> play.saw("hazard"));
        double height = play.entity("lift").position().y();
        play.idleUntil(() -> play.world().hold() == null);
        assertThat(play.entity("lift").position().y()).isEqualTo(height);
        assertThat(play.idle(1).entity("lift").position().y()).isGreaterThan(height);
    }

    @Test
    void aPlatformIsNeverTheSafeSpot() {
        Play play = Room.strip("2222")
                .overPit()
                .entity("pier", "platform", 6, 0.6, 1.5, "'size': [4, 0.4, 3]")
                .play();
        play.holdUntil(EAST, () -> play.saw("respawn"));
        assertThat(play.at().x()).isLessThanOrEqualTo(3.5);
    }

    @Test
    void aSpotThatHasBeenBlockedGivesWayToTheNearestSafeTile() {
        Play play = Room.strip("222222")
                .overPit()
                .entity(
                        "lid",
                        "platform",
                        5,
                        9,
                        1.5,
                        "'size': [2, 2, 3]",
                        "'path': [[0, -8, 0]]",
                        "'speed': 2",
                        "'dwell': 65")
                .play();
        play.holdUntil(EAST, () -> play.saw("respawn"));
        assertThat(play.at()).isEqualTo(new Vector3d(3.5, 1, 1.5));
    }

    @ParameterizedTest
    @CsvSource({"'', false, -50", "-5, false, -5", "-5, true, -150"})
    void theFallLimitCatchesWhatNoHoleDoes(String given, boolean hasHole, double limit) {
        Room room = given.isEmpty() ? Room.strip("222") : Room.strip("222").with("'fallLimit': " + given);
        Play play = (hasHole ? room.hazard("'type': 'hole', 'min': [-9, -2, 0], 'max': [-8, -1, 1]") : room).play();
        play.holdUntil(EAST, () -> play.world().hold() != null);
        assertThat(play.at().y()).isBetween(limit - 0.5, limit);
        play.idleUntil(() -> play.world().hold() == null);
        assertThat(play.at().y()).isEqualTo(1);
    }

    @Test
    void aPlacedEnemyWaitsInTheHazardAndReappearsAtItsStart() {
        Play play = pond("").start(3.5, 1, 1.5)
                .entity("straw", "dummy", 4.7, 1, 1.5)
                .play();
        play.mashUntil(() -> !play.events("hazard", "straw").isEmpty());
        assertThat(play.entity("straw").position().y()).isEqualTo(0);
        assertThat(play.idleUntil(() -> play.entity("straw").position().x() == 4.7))
                .isEqualTo(120);
    }

    @Test
    void aPlacedItemIgnoresAHazardButASpilledOneIsLost() {
        Play play = Room.flat(6, 3)
                .hazard("'type': 'water', 'min': [2.3, 0, 0], 'max': [6, 1.1, 3]")
                .entity("placed", "coin", 5.5, 1, 1.5)
                .entity("pot", "pot", 3, 1, 1.5, "'contents': ['apple']")
                .play();
        play.hold(Play.STRIKE, 60);
        assertThat(play.has("placed")).isTrue();
        assertThat(play.kills("#1")).containsExactly("pit");
    }
}
