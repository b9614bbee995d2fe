package orbfall.core.control;

import java.util.ArrayList;
import java.util.List;
import orbfall.core.input.Input;
import orbfall.core.item.Carrying;
import orbfall.core.math.Box;
import orbfall.core.math.Scalars;
import orbfall.core.model.Kind;
import orbfall.core.world.Body;
import orbfall.core.world.Entity;
import orbfall.core.world.World;
import org.joml.Vector3dc;

/** Turns the player a little toward a near target, since eight keyboard directions seldom line up with one. */
final class AimAssist {
    private static final double STRIKE_RANGE = 2.2;
    private static final double THROW_RANGE = Carrying.LONGEST_THROW + 0.5;

    /** Ground this far below the feet is a pit. */
    private static final double PIT_DEPTH = 0.9;

    /** About 25 degrees: a throw may well be meant for a pit beside an enemy. */
    private static final double WIDEST_THROW = 0.9;

    /** The cosine of the widest turn, about 55 degrees. */
    private static final double WIDEST_TURN = 0.57;

    /** With the stick at rest the player has named no direction, so the turn may go past square. */
    private static final double WIDEST_TURN_AT_REST = -0.4;

    private final World world;
    private final List<Entity> near = new ArrayList<>();
    private final Box area = new Box();

    AimAssist(World world) {
        this.world = world;
    }

    void turnToStrike() {
        Input held = world.hands.held;
        turn(STRIKE_RANGE, held.stickX() == 0 && held.stickZ() == 0 ? WIDEST_TURN_AT_REST : WIDEST_TURN);
    }

    /** Returns how far to throw: with no target, into the middle of a pit that a full throw would sail over. */
    double aimThrow() {
        if (turn(THROW_RANGE, WIDEST_THROW)) {
            return Carrying.LONGEST_THROW;
        }
        double nearEdge = Double.POSITIVE_INFINITY;
        for (double distance = 0.25; distance <= THROW_RANGE + 0.5; distance += 0.25) {
            if (isPitAhead(distance)) {
                nearEdge = Math.min(nearEdge, distance);
            } else if (nearEdge < distance) {
                return Math.min(Carrying.LONGEST_THROW, (nearEdge + distance) / 2 - 0.25);
            }
        }
        return Carrying.LONGEST_THROW;
    }

    private boolean isPitAhead(double distance) {
        Body body = world.player.body;
        Vector3dc at = body.position();
        return world.terrain.topAt(at.x() + body.facing.x * distance, at.z() + body.facing.z * distance)
                < world.respawn.safeSpot.y - PIT_DEPTH;
    }

    /** Says whether it found a target. */
    private boolean turn(double range, double widestTurn) {
        Body body = world.player.body;
        world.bodyGrid.search(area.set(body.box).grow(range, 0, range), near);
        Entity nearest = null;
        double shortest = range;
        for (int i = 0; i < near.size(); i++) {
            Entity other = near.get(i);
            double distance = Scalars.flatDistance(body.position(), other.position());
            boolean isTarget = other.isAlive()
                    && other.isLoose()
                    && (other.model.kind() == Kind.ENEMY || other.model.isObstacle());
            if (isTarget
                    && distance < shortest
                    && other.body.box.overlaps(area)
                    && body.ahead(other.position()) >= distance * widestTurn) {
                nearest = other;
                shortest = distance;
            }
        }
        if (nearest != null) {
            body.face(nearest.position());
        }
        return nearest != null;
    }
}
