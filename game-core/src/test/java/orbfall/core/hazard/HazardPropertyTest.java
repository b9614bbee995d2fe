package orbfall.core.hazard;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.IntStream;
import orbfall.core.Play;
import orbfall.core.Room;
import orbfall.core.input.Input;
import orbfall.core.json.Words;
import orbfall.core.math.Box;
import orbfall.core.math.Rng;
import orbfall.core.model.HazardType;
import orbfall.core.world.Body;
import orbfall.core.world.Entity;
import orbfall.core.world.Hazard;
import orbfall.core.world.RespawnState;
import orbfall.core.world.World;
import org.joml.Vector3d;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Plays random rooms with random input, and holds on every tick what must be true in all of them. */
class HazardPropertyTest {
    private static final int SIDE = 14;

    /** A funnel's pull, and the hundred ticks that any respawn may take. */
    private static final int LONGEST_HOLD = 220;

    static IntStream seeds() {
        return IntStream.range(0, 120);
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void nothingPassesThroughAndThePlayerAlwaysComesBack(int seed) {
        Rng random = new Rng(seed);
        Play play = randomRoom(random).seed(seed).play();
        int held = 0;
        int respawns = 0;

        for (int turn = 0; turn < 120; turn++) {
            Input input = new Input(
                    random.below(201) - 100, random.below(201) - 100, random.chance(0.5) ? random.below(64) : 0);
            launchSomething(play, random);
            for (int tick = random.below(30); tick >= 0; tick--) {
                boolean wasPlaying = play.world().hold() == null;
                List<Entity> free = play.world().entities.all().stream()
                        .filter(HazardPropertyTest::movesByItself)
                        .toList();
                play.hold(input, 1);
                held = play.world().hold() == null ? 0 : held + 1;
                assertThat(held).as("ticks without control").isLessThanOrEqualTo(LONGEST_HOLD);
                if (wasPlaying) {
                    free.forEach(entity -> assertPassedThroughNothing(play.world(), entity));
                }
                if (play.world().firstPlayer().respawn.phase == RespawnState.Phase.FADE_IN
                        && play.world().firstPlayer().respawn.ticks == 0) {
                    assertOnSafeGround(play);
                    respawns++;
                }
            }
        }

        assertThat(respawns).as("the room was dangerous").isPositive();
    }

    /** The corner with the start is kept clear, so that there is always somewhere safe. */
    private static Room randomRoom(Rng random) {
        String[] rows = new String[SIDE];
        for (int z = 0; z < SIDE; z++) {
            StringBuilder row = new StringBuilder();
            for (int x = 0; x < SIDE; x++) {
                row.append(x < 4 && z < 4 ? '2' : "222222223346.0".charAt(random.below(14)));
            }
            rows[z] = row.toString();
        }
        double speed = List.of(0.0916667, 0.5, 2.0).get(random.below(3));
        Room room = Room.of(rows)
                .withTools()
                .overPit()
                .model("wick", "'extends': 'wick', 'health': 9999, 'speed': " + speed);
        List<String> types = Words.ofAll(HazardType.values());
        for (int i = 0; i < 8; i++) {
            double x = (i % 2 == 0 ? 4 : 0) + random.below(10);
            double z = (i % 2 == 0 ? 0 : 4) + random.below(10);
            double width = random.chance(0.4) ? 0.01 : 1 + random.below(2);
            room.hazard("'type': '" + types.get(random.below(types.size())) + "', 'speed': " + (1 + random.below(90))
                    + ", 'min': " + List.of(x, 0, z) + ", 'max': " + List.of(x + width, 1.2 + random.below(3), z + 3)
                    + (random.chance(0.3) ? ", 'tide': {'rise': 1, 'period': 200}" : ""));
        }
        List<String> models = List.of("tethered", "sentry", "spring", "crate", "ice_cube", "rolling_rock");
        for (String model : models) {
            room.entity(model, model, 5.5 + random.below(8), 3, 5.5 + random.below(8));
        }
        return room;
    }

    /** At up to the fastest speed that a spawn may have. */
    private static void launchSomething(Play play, Rng random) {
        int speed = 1 + random.below(36);
        List<Integer> velocity =
                List.of(random.below(2 * speed) - speed, -random.below(speed), random.below(2 * speed) - speed);
        play.call("'call': 'spawn', 'model': 'dummy', 'at': [2, 3.5, 2], 'options': {'lifetime': 40, 'velocity': "
                + velocity + "}");
    }

    private static boolean movesByItself(Entity entity) {
        return entity.isPresent()
                && entity.isLoose()
                && !entity.body.ghost
                && !entity.model.body().fixed();
    }

    private static void assertPassedThroughNothing(World world, Entity entity) {
        Body body = entity.body;
        boolean isRespawning = entity.isPlayer() && world.firstPlayer().isRespawning();
        if (!movesByItself(entity) || isRespawning) {
            return;
        }
        assertThat(body.box.minY)
                .as("%s is above the floor", entity.id)
                .isGreaterThanOrEqualTo(world.terrain.highestUnder(body.box));
        boolean canReact = entity.model.isFighter() && entity.isAlive();
        int steps = 1 + (int) (body.previous.distance(body.position()) / 0.05);
        Box box = new Box();
        for (int step = 1; step <= steps; step++) {
            Vector3d at = body.previous.lerp(body.position(), step / (double) steps, new Vector3d());
            box.setStanding(at, body.size);
            for (Hazard hazard : world.hazards) {
                boolean isMissed =
                        canReact && world.isActive(hazard) && hazard.moved.length() == 0 && hazard.box.overlaps(box);
                assertThat(isMissed)
                        .as("%s passed through the hazard %s", entity.id, hazard.id)
                        .isFalse();
            }
        }
    }

    private static void assertOnSafeGround(Play play) {
        Box box = play.player().body.box;
        World world = play.world();
        assertThat(box.minY)
                .as("on the ground")
                .isEqualTo(world.terrain.topAt(play.at().x(), play.at().z()))
                .isEqualTo(world.terrain.highestUnder(box));
        assertThat(world.hazards).as("clear of every hazard").noneMatch(hazard -> hazard.box.overlaps(box));
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void noSpeedOrDirectionGetsOutOfAWalledYard(int seed) {
        Rng random = new Rng(seed);
        Play play = Room.of("zzzzzzz", "z22222z", "z22222z", "z22222z", "zzzzzzz")
                .entity("post", "tree", 4.5, 1, 2.5, "'size': [0.05, 16, 5]")
                .play();
        for (int i = 0; i < 20; i++) {
            List<Integer> velocity = List.of(random.below(72) - 36, -random.below(36), random.below(72) - 36);
            play.call("'call': 'spawn', 'model': '" + (i % 2 == 0 ? "dummy" : "coin")
                    + "', 'at': [2.5, 4, 2.5], 'options': {'velocity': " + velocity + "}");
        }

        assertThat(play.idle(60).world().entities.all())
                .filteredOn(entity -> !entity.id.equals("post"))
                .hasSizeGreaterThan(10)
                .allSatisfy(entity -> {
                    assertThat(entity.position().x()).isBetween(1.0, 4.5);
                    assertThat(entity.position().y()).isEqualTo(1);
                    assertThat(entity.position().z()).isBetween(1.0, 4.0);
                });
    }
}
