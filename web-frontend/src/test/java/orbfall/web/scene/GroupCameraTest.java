package orbfall.web.scene;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import orbfall.core.input.Button;
import orbfall.core.input.Input;
import orbfall.core.lifecycle.Bubbles;
import orbfall.core.session.Session;
import orbfall.core.world.Player;
import orbfall.core.world.World;
import orbfall.render.Camera;
import orbfall.web.Shipped;
import org.joml.Vector3d;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * The camera holds every player. One who is floating, or falling with nothing below, may be beyond the picture, at whose
 * edge their badge then stands: {@link SeveralPlayersTest} holds that. {@code -Dcamera.seeds=20} plays longer.
 */
class GroupCameraTest {
    private static final float WIDE = 16f / 9;
    private static final float UPRIGHT = 390f / 844;
    private static final float HUD_TOP = 0.18f;
    private static final float HAT_TOP = 1.8f;
    private static final int TICKS = 1500;

    /** The framing takes this long to come in, as a second player joins or a scene's own shot ends. */
    private static final int SETTLING_TICKS = 41;

    /** A game, and the camera that a screen of some shape has on it. */
    private static final class Screen {
        final Session session;
        final ViewOptions options = new ViewOptions();
        final Camera camera = new Camera();
        World world;
        FollowCamera follower;

        Screen(Session session, float aspect) {
            this.session = session;
            options.aspect = aspect;
            options.isSmall = aspect < 1;
            options.hudTop = HUD_TOP;
            world = session.world();
            follower = new FollowCamera(world, options);
            follower.aim(camera, 1);
        }

        void tick(List<Input> inputs) {
            session.tick(inputs);
            if (session.world() != world) {
                world = session.world();
                follower = new FollowCamera(world, options);
            }
            follower.tick();
            for (int i = 0; i < session.events().size(); i++) {
                follower.observe(session.events().get(i));
            }
            session.events().clear();
            follower.aim(camera, 1);
        }

        /** From -1 to 1, with y upward. */
        Vector3f placeOf(Player player, float height) {
            return placeOf(new Vector3f().set(player.entity.position()).add(0, height, 0));
        }

        Vector3f placeOf(Vector3f point) {
            return camera.viewProjection.transformProject(point, new Vector3f());
        }

        boolean shows(Player player, float hudTop) {
            Vector3f feet = placeOf(player, 0);
            return Math.abs(feet.x) < 1 && feet.y > -1 && placeOf(player, HAT_TOP).y < 1 - 2 * hudTop;
        }
    }

    static Stream<Arguments> roomsAndSeeds() {
        List<String> rooms = Shipped.CONTENT.rooms;
        return IntStream.range(0, rooms.size() * Integer.getInteger("camera.seeds", 1))
                .mapToObj(seed -> Arguments.of(rooms.get(seed % rooms.size()), seed));
    }

    /** The one case has a player at the near edge of a guardian's low shot. */
    @ParameterizedTest
    @MethodSource("roomsAndSeeds")
    @CsvSource("serpent-pool, 961")
    void randomPlayWithRandomJoinsAndLeavesNeverLosesAPlayerFromView(String room, int seed) {
        Random random = new Random(seed);
        Screen screen = new Screen(Shipped.start(Shipped.CONTENT.room(room)), random.nextBoolean() ? WIDE : UPRIGHT);
        List<Input> inputs = new ArrayList<>(Collections.nCopies(Player.MOST, Input.NONE));
        int ticksInPlay = 0;
        int ticksTogether = 0;
        int checks = 0;
        screen.session.join();
        for (int tick = 0; tick < TICKS; tick++) {
            joinOrLeave(screen.session, random);
            inputs.replaceAll(input -> random.nextInt(45) == 0 ? randomInput(random) : input);
            Input turnsPage = tick % 2 == 0 ? Input.NONE : Input.NONE.with(Button.USE);
            screen.tick(screen.world.dialogue.open ? Collections.nCopies(Player.MOST, turnsPage) : inputs);

            World world = screen.world;
            ticksInPlay = world.staging.isScene || world.progress.ending != null ? 0 : ticksInPlay + 1;
            ticksTogether = world.players.size() > 1 ? ticksTogether + 1 : 0;
            float hudTop = ticksTogether > SETTLING_TICKS ? HUD_TOP : 0;
            for (Player player : world.players) {
                if (ticksInPlay > SETTLING_TICKS && ticksTogether > 0 && !isFloatingOrFalling(world, player)) {
                    checks++;
                    assertThat(screen.shows(player, hudTop))
                            .as(() -> player.id + " at " + screen.placeOf(player, 0) + " on tick " + world.run.tick)
                            .isTrue();
                }
            }
        }
        assertThat(checks).isPositive();
    }

    @ParameterizedTest
    @ValueSource(floats = {WIDE, UPRIGHT})
    void itDrawsBackForTheWidestSpreadAndComesBackWithNoJump(float aspect) {
        String rows = String.join(",", Collections.nCopies(60, '"' + "2".repeat(60) + '"'));
        String level = "{\"format\":\"orbfall-level\",\"version\":1,\"start\":[30,1,30],\"terrain\":[" + rows + "]}";
        Screen screen = new Screen(Shipped.start(level), aspect);
        float aloneDistance = screen.camera.distance;
        List<Input> apart =
                List.of(Input.move(-0.9, -0.6), Input.move(0.9, 0.6), Input.move(0.9, -0.6), Input.move(-0.9, 0.6));
        Vector3f landmark = new Vector3f(30, 1, 30);
        float farthest = 0;
        int floats = 0;
        for (int tick = 0; tick < 1100; tick++) {
            if (tick < 3) {
                screen.session.join();
            } else if (tick == 500) {
                screen.world.players.inSeat(1).entity.body.place(new Vector3d(3, 1, 3));
            } else if (tick >= 700 && tick < 703) {
                screen.session.leave(screen.world.firstPlayer().id);
            }
            Vector3f before = screen.placeOf(landmark);
            float distanceBefore = screen.camera.distance;
            screen.tick(tick < 680 ? apart : List.of());

            assertThat(screen.placeOf(landmark).distance(before))
                    .as("pan on tick " + tick)
                    .isLessThan(0.06f);
            assertThat(screen.camera.distance / distanceBefore)
                    .as("zoom on tick " + tick)
                    .isBetween(0.97f, 1.03f);
            farthest = Math.max(farthest, screen.camera.distance);
            floats += screen.world.players.any(Player::isFloating) && tick > 100 ? 1 : 0;
        }

        assertThat(floats).isPositive();
        assertThat(farthest / aloneDistance).isBetween(1.3f, 2.7f);
        assertThat(screen.camera.distance / aloneDistance).isBetween(0.999f, 1.001f);
    }

    @Test
    void itKeepsUpWithBubblesThatHaveLostTheirFriend() {
        Session session = Shipped.strip("'name': 'Strip'");
        session.join();
        session.join();
        Screen screen = new Screen(session, UPRIGHT);
        for (Player player : screen.world.players) {
            player.entity.body.place(new Vector3d(25, 1, 1.5));
        }
        for (int tick = 0; tick < 120; tick++) {
            screen.tick(List.of());
        }
        Bubbles.escort(screen.world, screen.world.players.inSeat(2));
        screen.world.players.forEach(player -> player.respawn.safeSpot.set(5.5, 1, 1.5));
        session.leave("player3");
        Player first = screen.world.firstPlayer();
        for (int tick = 0; tick < 200 && first.isFloating(); tick++) {
            screen.tick(List.of());
        }

        assertThat(first.entity.position().x()).isLessThan(7);
        assertThat(screen.shows(first, HUD_TOP)).isTrue();
    }

    private static void joinOrLeave(Session session, Random random) {
        if (random.nextInt(90) == 0) {
            session.join();
        } else if (random.nextInt(220) == 0 && session.world().players.size() > 1) {
            session.leave(session.world()
                    .players
                    .get(random.nextInt(session.world().players.size()))
                    .id);
        }
    }

    private static Input randomInput(Random random) {
        Input input = Input.move(random.nextInt(3) - 1, random.nextInt(3) - 1);
        for (Button button : List.of(Button.JUMP, Button.STRIKE, Button.USE)) {
            input = random.nextInt(4) == 0 ? input.with(button) : input;
        }
        return input;
    }

    private static boolean isFloatingOrFalling(World world, Player player) {
        Vector3d at = new Vector3d(player.entity.position());
        boolean isOverVoid = world.terrain.topAt(at.x, at.z) < world.fallLimit() && !player.entity.body.grounded;
        return player.isFloating() || player.isRespawning() || (isOverVoid && at.y < player.respawn.safeSpot.y - 1);
    }
}
