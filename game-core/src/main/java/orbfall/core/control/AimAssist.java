package orbfall.core.control;

import java.util.ArrayList;
import java.util.List;
import orbfall.core.input.Input;
import orbfall.core.math.Box;
import orbfall.core.math.Scalars;
import orbfall.core.model.Kind;
import orbfall.core.world.Body;
import orbfall.core.world.Entity;
import orbfall.core.world.World;

/** Turns the player a little toward a near target, since eight keyboard directions seldom line up with one. */
final class AimAssist {
    private static final double RANGE = 2.2;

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

    void turnToTarget() {
        Body body = world.player.body;
        world.bodyGrid.search(area.set(body.box).grow(RANGE, 0, RANGE), near);
        Input held = world.hands.held;
        double widestTurn = held.stickX() == 0 && held.stickZ() == 0 ? WIDEST_TURN_AT_REST : WIDEST_TURN;
        Entity nearest = null;
        double shortest = RANGE;
        for (int i = 0; i < near.size(); i++) {
            Entity other = near.get(i);
            double distance = Scalars.flatDistance(body.position(), other.position());
            boolean isTarget = other.isAlive() && (other.model.kind() == Kind.ENEMY || other.model.isObstacle());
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
    }
}
