package orbfall.core.physics;

import static orbfall.core.Play.EAST;
import static orbfall.core.Play.JUMP;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.stream.Stream;
import orbfall.core.Play;
import orbfall.core.Room;
import orbfall.core.input.Input;
import orbfall.core.math.Rng;
import orbfall.core.world.Entity;
import org.joml.Vector3dc;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PhysicsTest {
    @Test
    void noSpeedPassesThroughAWallASolidOrAThinHazard() {
        Room fast = Room.strip("2222282222222").model("wick", "'extends': 'wick', 'speed': 2");
        assertThat(fast.play().hold(EAST, 30).at().x()).isCloseTo(4.7, within(1e-3));

        Play post = Room.flat(30, 3)
                .model("wick", "'extends': 'wick', 'speed': 2")
                .entity("post", "tree", 14, 1, 1.5, "'size': [0.05, 3, 3]")
                .play();
        assertThat(post.hold(EAST, 30).at().x()).isCloseTo(13.675, within(1e-3));

        Play sheet = Room.flat(30, 3)
                .model("wick", "'extends': 'wick', 'speed': 2")
                .hazard("'id': 'sheet', 'type': 'water', 'min': [14.4, 0, 0], 'max': [14.41, 3, 3]")
                .play();
        assertThat(sheet.hold(EAST, 12).events("hazard", "player")).hasSize(1);
    }

    @Test
    void aLongFallEndsOnAThinPlatform() {
        Play play = Room.strip("000")
                .start(1.5, 300, 1.5)
                .entity("ledge", "platform", 1.5, 5, 1.5, "'size': [1, 0.05, 1]")
                .play();
        play.idleUntil(() -> play.player().body.grounded);
        assertThat(play.at().y()).isEqualTo(5.05);
    }

    @Test
    void cratesPackedTenHighAllStand() {
        Room room = Room.flat(16, 16);
        for (int i = 0; i < 640; i++) {
            int column = i % 8;
            int row = i / 8 % 8;
            int layer = i / 64;
            room.entity("crate" + i, "crate", 4 + column * 0.901, 1 + layer * 0.901, 4 + row * 0.901);
        }
        Play play = room.play().idle(30);

        for (int i = 576; i < 640; i++) {
            assertThat(play.entity("crate" + i).position().y()).isCloseTo(1 + 9 * 0.9, within(1e-3));
        }
    }

    @Test
    void aSolidOverheadStopsAJump() {
        Play play = Room.flat(3, 3).entity("roof", "platform", 1.5, 2.5, 1.5).play();
        for (int tick = 0; tick < 40; tick++) {
            assertThat(play.hold(JUMP, 1).player().body.box.maxY).isLessThanOrEqualTo(2.5);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"[[6, 0, 0]]", "[[0, 5, 0]]", "[[3, 2, 0], [3, 0, 4]]"})
    void aStackRidesAPlatformOutAndBack(String path) {
        Play play = Room.strip("000")
                .start(1.5, 2.3, 1.5)
                .entity("crate", "crate", 1.5, 1.4, 1.5)
                .entity("lift", "platform", 1.5, 1, 1.5, "'speed': 0.15", "'path': " + path)
                .play()
                .idle(5);
        double farthest = 0;
        for (int tick = 0; tick < 400; tick++) {
            Vector3dc lift = play.idle(1).entity("lift").position();
            assertThat(play.at().distance(lift.x(), lift.y() + 1.3, lift.z())).isLessThan(1e-6);
            assertThat(play.player().body.grounded).isTrue();
            farthest = Math.max(farthest, lift.distance(1.5, 1, 1.5));
        }
        assertThat(farthest).isGreaterThan(4.9);
    }

    @Test
    void aWallScrapesARiderOff() {
        Play play = Room.strip("00008888")
                .start(1.5, 1.4, 1.5)
                .entity("raft", "platform", 1.5, 1, 1.5, "'path': [[6, 0, 0]]")
                .play()
                .idle(220);
        assertThat(play.at().x()).isLessThan(3.71);
        assertThat(play.at().y()).isEqualTo(0);
    }

    @Test
    void aMovingSolidPushesWhatItMeets() {
        Play play = Room.flat(12, 3)
                .start(4, 1, 1.5)
                .entity("ram", "platform", 1.5, 1, 1.5, "'size': [1, 2, 3]", "'path': [[6, 0, 0]]")
                .play()
                .idle(220);
        assertThat(play.at().x()).isGreaterThan(8.2);
    }

    @Test
    void whatIsPlacedAgainstAWallStaysOnItsOwnTile() {
        Play play =
                Room.strip("2228").entity("coin", "coin", 2.95, 1, 0.5).play().idle(5);
        assertThat(play.entity("coin").position().y()).isEqualTo(1);
    }

    @Test
    void fightersOnOneSpotEaseApart() {
        Play play = Room.flat(9, 9)
                .entity("a", "dummy", 5, 1, 5)
                .entity("b", "dummy", 5, 1, 5)
                .play()
                .idle(60);
        assertThat(play.entity("a").position().distance(play.entity("b").position()))
                .isGreaterThan(0.65);
    }

    @Test
    void randomPlayInRandomRoomsNeverEndsUpInsideTheGround() {
        for (int seed = 0; seed < 40; seed++) {
            Rng random = new Rng(seed);
            Play play = randomRoom(random).play();
            for (int turn = 0; turn < 100; turn++) {
                Input input = new Input(random.below(201) - 100, random.below(201) - 100, random.below(4));
                for (int tick = random.below(25); tick > 0; tick--) {
                    for (Entity entity : play.hold(input, 1).world().entities.all()) {
                        double ground = play.world().terrain.highestUnder(entity.body.box);
                        assertThat(entity.position().y()).as("seed %d", seed).isGreaterThanOrEqualTo(ground);
                        assertThat(entity.position().y() - entity.body.previous.y)
                                .as("seed %d", seed)
                                .isLessThan(0.7);
                    }
                }
            }
        }
    }

    private static Room randomRoom(Rng random) {
        char[][] tiles = new char[10][10];
        for (char[] row : tiles) {
            for (int x = 0; x < row.length; x++) {
                row[x] = ".22223348".charAt(random.below(9));
            }
        }
        tiles[1][1] = '2';
        tiles[3][3] = '2';
        tiles[2][4] = '2';
        return Room.of(Stream.of(tiles).map(String::new).toArray(String[]::new))
                .overPit()
                .entity("guard", "sentry", 3.5, 1, 3.5)
                .entity("box", "crate", 4.5, 1, 2.5);
    }
}
