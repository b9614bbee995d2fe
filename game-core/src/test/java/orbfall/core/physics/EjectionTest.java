package orbfall.core.physics;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Collections;
import orbfall.core.Play;
import orbfall.core.Room;
import orbfall.core.math.Box;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** No body ends a tick inside a solid that has moved. */
class EjectionTest {
    private static final String RAM = "'size': [2, 2, 2], 'path': [[3, 0, 0]], 'dwell': 10";

    /** A wall stands from x = 6. */
    private static Room yard() {
        return Room.of(Collections.nCopies(9, "222222aaaa").toArray(String[]::new))
                .start(0.5, 1, 0.5);
    }

    /** Puts the player there, or else a body of that model, and returns its id. */
    private static String place(Room room, String model, double x, double y, double z) {
        if (model.equals("wick")) {
            room.start(x, y, z);
            return "player";
        }
        room.entity("it", model, x, y, z, "'lifetime': 0", "'fuse': 999");
        return "it";
    }

    private static void assertNeverInside(Play play, String id, String... solids) {
        for (int tick = 0; tick < 300; tick++) {
            Box box = new Box().set(play.idle(1).entity(id).body.box).grow(-1e-3, -1e-3, -1e-3);
            for (String solid : solids) {
                assertThat(play.entity(solid).body.box.overlaps(box))
                        .as("in %s on tick %d", solid, tick)
                        .isFalse();
            }
            assertThat(play.world().terrain.highestUnder(box)).isLessThan(box.minY);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"wick", "dummy", "coin", "knife", "crate", "ice_cube", "bomb"})
    void aBodyThatIsPushedAgainstAWallSlipsOutBesideTheBlock(String model) {
        Room room = yard().entity("block", "platform", 2, 1, 4.5, RAM);
        String id = place(room, model, 5.5, 1, 4.6);
        Play play = room.play();

        assertNeverInside(play, id, "block");
        assertThat(play.entity(id).position().y()).isEqualTo(1);
        assertThat(play.entity(id).position().z()).isBetween(5.5, 6.1);
    }

    @ParameterizedTest
    @ValueSource(strings = {"wick", "dummy", "coin", "crate"})
    void aBlockThatComesDownDoesNotTakeItIn(String model) {
        Room room =
                yard().entity("block", "platform", 3, 4, 4.5, "'size': [2, 2, 2], 'path': [[0, -3, 0]], 'dwell': 10");
        String id = place(room, model, 3.2, 1, 4.5);
        Play play = room.play();

        assertNeverInside(play, id, "block");
        assertThat(play.entity(id).position().x()).isGreaterThan(4);
    }

    @ParameterizedTest
    @ValueSource(strings = {"wick", "dummy", "coin", "crate"})
    void aLiftDoesNotCarryItIntoACeiling(String model) {
        Room room = yard().entity("lift", "platform", 3, 1, 4.5, "'path': [[0, 3, 0]], 'dwell': 10")
                .entity("roof", "platform", 3, 4.4, 4.5, "'size': [3, 1, 3]");

        String id = place(room, model, 3, 1.4, 4.5);

        assertNeverInside(room.play(), id, "lift", "roof");
    }

    @Test
    void twoBlocksThatMeetLetItOut() {
        Play play = yard().start(3, 1, 4.5)
                .entity("north", "platform", 3, 1, 1.5, "'size': [2, 2, 2], 'path': [[0, 0, 2]]")
                .entity("south", "platform", 3, 1, 7.5, "'size': [2, 2, 2], 'path': [[0, 0, -2]]")
                .play();

        assertNeverInside(play, "player", "north", "south");
    }

    @Test
    void inAPassageAsWideAsTheBlockItComesOutOnTop() {
        Play play = Room.of("aaaaaaaa", "222222aa", "222222aa", "aaaaaaaa")
                .start(5.5, 1, 2)
                .entity("block", "platform", 2, 1, 2, RAM)
                .play();

        assertNeverInside(play, "player", "block");
        assertThat(play.at().y()).isEqualTo(3);
    }

    @Test
    void itComesOutOnTheSideThatHasNoHazard() {
        Play play = yard().start(5.5, 1, 4.6)
                .entity("block", "platform", 2, 1, 4.5, RAM)
                .hazard("'type': 'spikes', 'min': [0, 1, 5.5], 'max': [6, 1.5, 9]")
                .play();

        assertNeverInside(play, "player", "block");
        assertThat(play.events("hazard")).isEmpty();
    }

    @Test
    void aSlidingIceCubePushesThePlayerAside() {
        Play play = yard().start(5.5, 1, 4.5)
                .entity("cube", "ice_cube", 3.5, 1, 4.5)
                .play();

        play.call("'call': 'steer', 'id': 'cube', 'velocity': [0.16, 0, 0]");

        assertNeverInside(play, "player", "cube");
    }

    @Test
    void aFallingCrateLiesOnThePlayerUntilTheyWalkOff() {
        Play play = yard().start(3, 1, 4.5).entity("crate", "crate", 3, 4, 4.5).play();

        assertNeverInside(play, "player", "crate");
        assertThat(play.at()).isEqualTo(new Vector3d(3, 1, 4.5));
        assertThat(play.hold(Play.EAST, 30).entity("crate").position()).isEqualTo(new Vector3d(3, 1, 4.5));
    }

    @Test
    void aFallingCratePushesACoinOutFromUnderIt() {
        Play play = yard().entity("coin", "coin", 3, 1, 4.5)
                .entity("crate", "crate", 3, 4, 4.5)
                .play();

        assertNeverInside(play, "coin", "crate");
        assertThat(play.entity("crate").position().y()).isEqualTo(1);
    }
}
