package orbfall.core.coop;

import orbfall.core.event.EventType;
import orbfall.core.hazard.GroundSafety;
import orbfall.core.hazard.SafeSpots;
import orbfall.core.input.Button;
import orbfall.core.loading.OnDemand;
import orbfall.core.loading.Part;
import orbfall.core.world.Body;
import orbfall.core.world.BufferedPress;
import orbfall.core.world.Entity;
import orbfall.core.world.Player;
import orbfall.core.world.World;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** Carries each floating player to a friend, and sets them down there. */
final class Floating {
    /** Long enough to be seen, however near the friend is. */
    private static final int SHORTEST_FLOAT = 24;

    /** Units per tick. Faster than anyone runs. */
    private static final double SLOWEST = 0.14;

    /** The share of the way that a distant bubble covers in a tick. */
    private static final double EASE = 0.08;

    /** How far over a friend's feet a bubble waits for them to reach safe ground. */
    private static final double HOVER = 1.5;

    /** Bubbles that wait are this far apart in a row, in tiles, so that none hides another. */
    private static final double ABREAST = 1.2;

    private static final double MIDDLE_SEAT = (Player.MOST - 1) / 2.0;

    /** Ticks after landing in which no blow lands. */
    private static final int MERCY = 45;

    private final World world;
    private final GroundSafety groundSafety;
    private final StandingSpots spots;
    private final Vector3d goal = new Vector3d();
    private final Vector3d step = new Vector3d();

    Floating(World world, GroundSafety groundSafety) {
        this.world = world;
        this.groundSafety = groundSafety;
        spots = new StandingSpots(groundSafety);
    }

    @OnDemand(Part.REST)
    void tick(Player player) {
        player.floatTicks++;
        Player friend = friendOf(player);
        boolean canLand = aim(player, friend);
        Body body = player.entity.body;
        double distance = goal.sub(body.position(), step).length();
        double speed = Math.max(SLOWEST, distance * EASE);
        step.mul(distance > speed ? speed / distance : 1);
        body.shift(step.x, step.y, step.z);
        if (distance > speed || player.floatTicks < SHORTEST_FLOAT) {
            return;
        }
        if (canLand) {
            land(player, friend, goal);
        } else if (!player.isDown() && player.controls.held.holds(Button.JUMP) && !world.staging.isScene) {
            // The friend's own place is the only one that is sure to be in no wall.
            land(player, friend, friend.entity.position());
        }
    }

    /** With nobody up, it is someone who lies in the room, or else the player themselves. */
    private Player friendOf(Player player) {
        Player wanted = player.floatGoal == null ? null : player.floatGoal.player;
        Player friend = wanted != null && wanted.isUp() ? wanted : world.players.nearestFriend(player);
        for (int i = 0; friend == null && i < world.players.size(); i++) {
            friend = world.players.get(i).isAway() ? null : world.players.get(i);
        }
        return friend == null ? world.players.get(0) : friend;
    }

    /** Sets the goal, and says whether it is a place to land. */
    private boolean aim(Player player, Player friend) {
        if (!friend.isUp()) {
            goal.set(new SafeSpots(world, friend, groundSafety).choose());
            return true;
        }
        Body body = friend.entity.body;
        // In a scene nobody can step off a platform, which the script may be about to take away.
        boolean isSettled = body.grounded
                && body.glide == null
                && !groundSafety.isHazardous(body.position())
                && !(world.staging.isScene && body.carrier != null);
        if (isSettled) {
            spots.beside(body.position(), player.seat, goal);
        } else {
            goal.set(body.position()).add((player.seat - MIDDLE_SEAT) * ABREAST, HOVER, 0);
        }
        return isSettled;
    }

    private void land(Player player, Player friend, Vector3dc at) {
        Entity entity = player.entity;
        entity.body.place(at);
        entity.vitals.mercyUntil = world.age + MERCY;
        player.floatTicks = 0;
        player.floatGoal = null;
        player.respawn.safeSpot.set(friend.respawn.safeSpot);
        player.respawn.inside.clear();
        player.controls.presses.forEach(BufferedPress::spend);
        world.emit(EventType.LANDED_BY_FRIEND, entity);
    }
}
