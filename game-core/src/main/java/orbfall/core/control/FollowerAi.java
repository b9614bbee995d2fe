package orbfall.core.control;

import orbfall.core.hazard.FollowerPlacement;
import orbfall.core.math.Scalars;
import orbfall.core.world.Body;
import orbfall.core.world.Entity;
import orbfall.core.world.World;

/** Keeps the party behind the player, each member behind the one before. */
final class FollowerAi {
    private static final double AT_HEEL = 1.25;

    /** One that is left farther behind than this catches up at once. */
    private static final double LOST = 7;

    /** Units per tick upward: a little more than the player's, so that it makes any jump the player has. */
    private static final double HOP = 0.175;

    private final World world;
    private final Navigation navigation;

    FollowerAi(World world, Navigation navigation) {
        this.world = world;
        this.navigation = navigation;
    }

    void follow(Entity follower) {
        Body body = follower.body;
        // A leap needs ground to land on, and there may be none under a leader that flies.
        Entity guide = FollowerPlacement.walkingLeader(world, follower);
        Entity leader = body.grounded || follower.isFlying() ? world.leaderOf(follower) : guide;
        double distance = Scalars.flatDistance(body.position(), leader.position());
        if (body.position().distance(leader.position()) > LOST && FollowerPlacement.rejoin(world, follower)) {
            return;
        }
        if (follower.isFlying()
                && distance < AT_HEEL / 2) { // Nothing jostles a flier, and it would hang in its leader's face.
            body.face(-leader.body.facing.x, -leader.body.facing.z);
            Navigation.advance(follower, 0.5);
            return;
        }
        if (distance > AT_HEEL) {
            body.face(leader.position());
        }
        boolean isBlocked =
                body.grounded && distance > AT_HEEL && !navigation.isSafe(follower, body.facing.x, body.facing.z);
        if (isBlocked && guide.body.grounded && guide.body.carrier == null) {
            body.velocity.set(body.facing).mul(follower.model.ai().speed()).y = HOP;
            body.leaveGround();
        }
        // In the air it makes for the leader's own spot, which is sure to have ground under it.
        double gap = body.grounded || follower.isFlying() ? AT_HEEL : 0.3;
        Navigation.advance(follower, isBlocked && body.grounded ? 0 : Scalars.clamp((distance - gap) * 1.5, 0, 1));
    }
}
