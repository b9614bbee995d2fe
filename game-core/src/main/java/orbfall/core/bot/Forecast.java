package orbfall.core.bot;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import orbfall.core.control.PlayerControl;
import orbfall.core.hazard.GroundSafety;
import orbfall.core.input.Button;
import orbfall.core.input.Input;
import orbfall.core.level.Terrain;
import orbfall.core.math.Scalars;
import orbfall.core.model.Animation;
import orbfall.core.physics.Physics;
import orbfall.core.world.Body;
import orbfall.core.world.CombatState;
import orbfall.core.world.Entity;
import orbfall.core.world.OpenTiles;
import orbfall.core.world.World;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** Roughly where a player would go under some input. Playing a copy of the game for each would cost far more. */
final class Forecast {
    /** A strike plants the feet: ticks until it lunges, until a jump can cut it short, and until it is over. */
    private record Recovery(double lunge, int untilLunge, int untilJump, int untilRun) {
        static final Recovery NONE = new Recovery(0, 0, 0, 0);

        static Recovery of(Animation strike, int start) {
            int lungeFrame = strike.hits().isEmpty() ? 0 : strike.hits().get(0).from();
            int jumpFrame = Math.min(strike.chainFrom(), strike.ticks());
            return new Recovery(strike.lunge(), start + lungeFrame, start + jumpFrame, start + strike.ticks());
        }
    }

    /** How far it looks ahead. */
    static final int TICKS = 40;

    /** Ticks for which the first input is held. A dodge is begun so much sooner than it must be. */
    private static final int MOMENT = 5;

    /** Ticks that a strike is taken to lose if it lands. */
    private static final int HIT_PAUSE = 4;

    /** Of a dodge, those that must be over safe ground. By then the bot has had time to stop or turn. */
    private static final int TICKS_TO_STOP = 10;

    private final World world;
    private final Entity player;
    private final Body body;
    private final GroundSafety groundSafety;

    Forecast(World world, Entity player) {
        this.world = world;
        this.player = player;
        body = player.body;
        groundSafety = new GroundSafety(world, new OpenTiles(world.terrain));
    }

    /**
     * The feet after each tick, if one input is held for a moment and another from then on. It stops short of a wall, an
     * edge or a hazard.
     */
    List<Vector3dc> pathOf(Input first, Input then) {
        Recovery recovery = recoveryAfter(first);
        Vector3d at = new Vector3d(body.position());
        Vector3d run = new Vector3d(body.velocity.x, 0, body.velocity.z);
        double floor = body.grounded ? at.y : world.terrain.topAt(at.x, at.z);
        double rise = body.velocity.y;
        boolean hasJumped = !body.grounded;
        List<Vector3dc> path = new ArrayList<>();
        for (int tick = 0; tick < TICKS; tick++) {
            Input input = tick < MOMENT ? first : then;
            if (!hasJumped && input.holds(Button.JUMP) && tick >= recovery.untilJump) {
                hasJumped = true;
                rise = PlayerControl.JUMP_SPEED;
            }
            if (hasJumped || tick >= recovery.untilRun) {
                steer(run, input, at.y > floor);
            } else {
                run.mul(Physics.SLIDE).fma(tick == recovery.untilLunge ? recovery.lunge : 0, body.facing);
            }
            if (isOpen(new Vector3d(at).add(run), floor)) {
                at.add(run);
            }
            rise -= rise > 0 ? Physics.GRAVITY : Physics.FALL_GRAVITY;
            at.y = Math.max(floor, at.y + rise);
            path.add(new Vector3d(at));
        }
        return path;
    }

    boolean canJumpNow() {
        return recoveryAfter(Input.NONE).untilJump <= 0;
    }

    private boolean isOpen(Vector3dc at, double floor) {
        int x = Scalars.floor(at.x());
        int z = Scalars.floor(at.z());
        return groundSafety.isOpen(x, z) && Math.abs(world.terrain.top(x, z) - floor) <= Terrain.STEP;
    }

    /** Whether a player could run this way for a moment, and not meet a wall, an edge or a hazard. */
    boolean hasRoomFor(Input input) {
        Vector3dc at = body.position();
        double floor = world.terrain.topAt(at.x(), at.z());
        for (int tick = 1; tick <= TICKS_TO_STOP; tick++) {
            double distance = player.model.ai().speed() * tick;
            if (!isOpen(
                    new Vector3d(input.moveX(), 0, input.moveZ()).mul(distance).add(at), floor)) {
                return false;
            }
        }
        return true;
    }

    private Recovery recoveryAfter(Input input) {
        Animation playing = player.playback.animation;
        boolean isAttacking = player.vitals.stance == CombatState.ATTACKING;
        Recovery present = isAttacking ? Recovery.of(playing, -player.playback.frame) : Recovery.NONE;
        boolean strikes = input.holds(Button.STRIKE)
                || input.holds(Button.ICICLE)
                || requireNonNull(player.player).controls.strike.isWaiting();
        if (!strikes) {
            return present;
        }
        Animation next = player.model.animation(isAttacking ? playing.next() : Animation.ATTACK);
        return next == null ? present : Recovery.of(next, Math.max(0, present.untilJump) + HIT_PAUSE);
    }

    private void steer(Vector3d run, Input input, boolean isInAir) {
        double speed = player.model.ai().speed();
        double acceleration =
                speed / (isInAir ? PlayerControl.TICKS_TO_FULL_SPEED_IN_AIR : PlayerControl.TICKS_TO_FULL_SPEED);
        Vector3dc wanted = new Vector3d(input.moveX() * speed, 0, input.moveZ() * speed);
        double change = run.distance(wanted);
        run.lerp(wanted, change > acceleration ? acceleration / change : 1);
    }
}
