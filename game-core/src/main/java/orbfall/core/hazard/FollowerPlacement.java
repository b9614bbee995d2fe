package orbfall.core.hazard;

import orbfall.core.event.EventType;
import orbfall.core.world.Entity;
import orbfall.core.world.World;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** Puts followers back with the player. */
public final class FollowerPlacement {
    /** How far north of the one before it each member stands. */
    private static final double SPACING = 0.1;

    private FollowerPlacement() {}

    /** Brings a follower to its leader, if the leader is on the ground. Says whether it did. */
    public static boolean rejoin(World world, Entity follower) {
        if (!world.hasBudget()) {
            return false;
        }
        Entity leader = walkingLeader(world, follower);
        if (!leader.body.grounded || !leader.isPresent()) {
            return false;
        }
        place(follower, leader.position(), 1);
        world.emit(EventType.VANISHED, follower);
        return true;
    }

    /** The nearest member ahead that walks: one that flies says nothing about where there is ground. */
    public static Entity walkingLeader(World world, Entity follower) {
        Entity leader = world.leaderOf(follower);
        while (!leader.isPlayer() && leader.isFlying()) {
            leader = world.leaderOf(leader);
        }
        return leader;
    }

    /** Lines the followers up behind the player. */
    static void regroup(World world) {
        for (int i = 1; i < world.party.size(); i++) {
            place(world.party.get(i), world.party.get(0).position(), i);
        }
    }

    private static void place(Entity follower, Vector3dc leader, int rank) {
        follower.away = 0;
        follower.deferred = null;
        follower.body.place(new Vector3d(leader).sub(0, 0, SPACING * rank));
    }
}
