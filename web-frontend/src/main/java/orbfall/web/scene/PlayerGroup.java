package orbfall.web.scene;

import java.util.ArrayList;
import java.util.List;
import orbfall.core.loading.OnDemand;
import orbfall.core.loading.Part;
import orbfall.core.math.Scalars;
import orbfall.core.world.Body;
import orbfall.core.world.Player;
import orbfall.core.world.World;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.joml.Vector3f;

/**
 * Where the players are, for the camera. Each has a target that follows them and never jumps, so that the picture does
 * not when someone joins, leaves, falls or is moved. A lone player's target is exactly where they are.
 */
final class PlayerGroup {
    // In units per tick. A target keeps up with any run, throw or fall, and drifts after one who floats or has left.
    private static final float FASTEST = 0.6f;
    private static final float DRIFTING = 0.25f;
    private static final float SETTLING = 0.08f;

    /** Tiles that a jump rises, which the picture leaves room for so that it need not move with each. */
    private static final float JUMP_HEIGHT = 1.2f;

    /** Beyond this many tiles above the ground or below its edge, a player in the air is no longer just jumping. */
    private static final float LEAP = 2;

    /** What the camera keeps in view of one player: an upright line from {@code low} to {@code high}, for their feet. */
    static final class Target {
        final int seat;
        final Vector3f at = new Vector3f();
        float low;
        float high;

        /** The height at which the player last stood. */
        private float ground;

        private Target(int seat, Vector3f start) {
            this.seat = seat;
            at.set(start);
            ground = start.y;
            low = start.y;
            high = start.y;
        }
    }

    final List<Target> targets = new ArrayList<>();

    /** The middle of the box that holds them all, after the last tick and before it. */
    final Vector3f middle = new Vector3f();

    final Vector3f previousMiddle = new Vector3f();

    /** Their mean velocity. */
    final Vector3d velocity = new Vector3d();

    /** Halfway between the lowest ground that one stands on and the highest. */
    float ground;

    private final World world;
    private final Vector3f goal = new Vector3f();
    private final Vector3f least = new Vector3f();
    private final Vector3f most = new Vector3f();

    PlayerGroup(World world) {
        this.world = world;
    }

    boolean isSeveral() {
        return targets.size() > 1;
    }

    /** Puts each target on its player at once. */
    void cut() {
        targets.clear();
        for (Player player : world.players) {
            targets.add(new Target(player.seat, goal.set(player.entity.position())));
        }
        tick();
        previousMiddle.set(middle);
    }

    void tick() {
        velocity.zero();
        for (int i = 0; i < world.players.size(); i++) {
            Player player = world.players.get(i);
            velocity.fma(1.0 / world.players.size(), player.entity.body.velocity);
            if (!hasTarget(player)) {
                targets.add(new Target(player.seat, middle));
            }
        }
        for (int i = targets.size() - 1; i >= 0; i--) {
            Target target = targets.get(i);
            Player player = world.players.inSeat(target.seat);
            if (player != null) {
                follow(target, player);
            } else if (merge(target)) {
                targets.remove(i);
            }
        }
        measure();
    }

    private boolean hasTarget(Player player) {
        for (int i = 0; i < targets.size(); i++) {
            if (targets.get(i).seat == player.seat) {
                return true;
            }
        }
        return false;
    }

    private void follow(Target target, Player player) {
        Body body = player.entity.body;
        goal.set(body.position());
        if (world.hold() == null && (body.grounded || goal.y > target.ground + LEAP)) {
            target.ground = goal.y;
        }
        if (!isSeveral()) {
            target.at.set(goal);
        } else if (player.isFloating()) {
            keepNearOthers();
            // With no friend on their feet, a bubble lands wherever it is safe, and the camera must be there by then.
            move(target, world.players.nearestFriend(player) == null ? FASTEST : DRIFTING);
            target.ground = target.at.y;
        } else if (!player.isRespawning()) {
            boolean hasFloor = world.terrain.topAt(goal.x, goal.z) > world.fallLimit();
            target.ground = hasFloor ? Math.min(target.ground, goal.y) : target.ground;
            // Nobody is followed down into the void.
            goal.y = Math.max(goal.y, target.ground - LEAP);
            move(target, FASTEST);
        }
        settle(target);
    }

    /** Stops the goal at the limit to which the camera draws back. */
    @OnDemand(Part.REST)
    private void keepNearOthers() {
        Vector3dc spread = Player.SPREAD;
        for (int i = 0; i < world.players.size(); i++) {
            Vector3dc other = world.players.get(i).entity.position();
            if (!world.players.get(i).isAway()) {
                goal.set(
                        Scalars.clamp(goal.x, other.x() - spread.x(), other.x() + spread.x()),
                        Scalars.clamp(goal.y, other.y() - spread.y(), other.y() + spread.y()),
                        Scalars.clamp(goal.z, other.z() - spread.z(), other.z() + spread.z()));
            }
        }
    }

    /** Takes the target of one who has left to one who stays. Returns whether it has arrived. */
    @OnDemand(Part.REST)
    private boolean merge(Target target) {
        goal.set(world.players.leader().entity.position());
        boolean hasArrived = move(target, DRIFTING);
        target.ground = target.at.y;
        settle(target);
        return hasArrived;
    }

    @OnDemand(Part.REST)
    private boolean move(Target target, float speed) {
        float distance = target.at.distance(goal);
        target.at.lerp(goal, distance > speed ? speed / distance : 1);
        return distance <= speed;
    }

    private static void settle(Target target) {
        target.low = (float) Math.min(target.at.y, Scalars.approach(target.low, target.ground, SETTLING));
        target.high =
                (float) Math.max(target.at.y, Scalars.approach(target.high, target.ground + JUMP_HEIGHT, SETTLING));
    }

    private void measure() {
        least.set(Float.POSITIVE_INFINITY);
        most.set(Float.NEGATIVE_INFINITY);
        float lowest = Float.POSITIVE_INFINITY;
        float highest = Float.NEGATIVE_INFINITY;
        for (int i = 0; i < targets.size(); i++) {
            Target target = targets.get(i);
            least.min(target.at);
            most.max(target.at);
            lowest = Math.min(lowest, target.ground);
            highest = Math.max(highest, target.ground);
        }
        previousMiddle.set(middle);
        least.lerp(most, 0.5f, middle);
        ground = (lowest + highest) / 2;
    }
}
