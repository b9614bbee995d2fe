package orbfall.core.control;

import orbfall.core.world.Body;
import orbfall.core.world.Entity;
import orbfall.core.world.World;
import org.joml.Vector3dc;

/** Harmless things that run from the player until they are out of the room. */
final class AnimalAi {
    /** Units per tick upward, at an edge or a wall. */
    private static final double LEAP = 0.17;

    private static final double CLIMB = 0.03;

    private final World world;

    AnimalAi(World world) {
        this.world = world;
    }

    /** Runs on blindly: leaps at an edge, and veers off a wall. */
    void bolt(Entity mount) {
        Body body = mount.body;
        if (body.bumped) {
            body.face(-body.facing.z, body.facing.x);
        }
        Vector3dc at = body.position();
        if (body.grounded && world.terrain.topAt(at.x() + body.facing.x / 2, at.z() + body.facing.z / 2) < at.y() - 1) {
            body.velocity.y = LEAP;
            body.leaveGround();
        }
        Navigation.advance(mount, 1);
    }

    /** Once startled it never settles again. One that has no weight takes to the air. */
    void flee(Entity critter) {
        Body body = critter.body;
        Vector3dc threat = world.players.nearest(body.position()).entity.position();
        if (!critter.ai.alert
                && body.position().distance(threat) < critter.model.ai().sight()) {
            critter.ai.alert = true;
            body.face(body.position().x() - threat.x(), body.position().z() - threat.z());
        }
        if (critter.ai.alert) {
            bolt(critter);
            body.velocity.y = critter.model.body().gravity() == 0 ? CLIMB : body.velocity.y;
        }
    }
}
