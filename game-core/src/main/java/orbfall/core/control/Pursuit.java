package orbfall.core.control;

import orbfall.core.hazard.Footing;
import orbfall.core.level.Terrain;
import orbfall.core.math.Scalars;
import orbfall.core.world.Body;
import orbfall.core.world.Entity;
import orbfall.core.world.World;
import org.joml.Vector3d;

/** Walks enemies toward the player: round walls, and never over an edge or into a hazard. */
final class Pursuit {
    /** How far from the player the way is worked out, in tiles. Farther enemies walk straight while they can. */
    private static final int RANGE = 16;

    private static final int TICKS_BETWEEN_FLOODS = 20;
    private static final int TICKS_TO_FULL_SPEED = 8;

    private final World world;
    private final Footing footing;
    private final PathField field;
    private final Vector3d waypoint = new Vector3d();
    private int floodedAt = -TICKS_BETWEEN_FLOODS;

    Pursuit(World world, Footing footing) {
        this.world = world;
        this.footing = footing;
        field = new PathField(world.terrain, footing, PathField.Gait.WALK);
    }

    void chase(Entity enemy) {
        if (world.age - floodedAt >= TICKS_BETWEEN_FLOODS) {
            floodedAt = world.age;
            field.flood(world.player.position(), RANGE);
        }
        if (field.next(enemy.body, waypoint) == null) {
            enemy.body.face(world.player.position());
            walk(enemy, isSafeAhead(enemy.body) ? 1 : 0);
        } else {
            enemy.body.face(waypoint);
            walk(enemy, 1);
        }
    }

    private static void walk(Entity enemy, double pace) {
        Body body = enemy.body;
        double speed = enemy.model.temper().speed();
        Moves.steer(body, body.facing.x * speed * pace, body.facing.z * speed * pace, speed / TICKS_TO_FULL_SPEED);
    }

    private boolean isSafeAhead(Body body) {
        double lookAhead = body.size.x() / 2 + 0.3;
        int x = Scalars.floor(body.position().x() + body.facing.x * lookAhead);
        int z = Scalars.floor(body.position().z() + body.facing.z * lookAhead);
        return footing.isOpen(x, z)
                && world.terrain.top(x, z) >= body.position().y() - Terrain.STEP;
    }
}
