package orbfall.core.hazard;

import orbfall.core.event.EventType;
import orbfall.core.model.Animation;
import orbfall.core.physics.Attachments;
import orbfall.core.world.Entity;
import orbfall.core.world.World;
import org.joml.Vector3d;

/** Gives back what a hazard has taken: a follower to its leader, and anything else to its start. */
final class LostEntityReturn {
    private static final int WAIT_TICKS = 120;

    private LostEntityReturn() {}

    static void begin(World world, Entity entity, double holdSpace) {
        world.emit(EventType.VANISHED, entity);
        entity.body.place(new Vector3d(entity.position()).setComponent(1, holdSpace));
        entity.away = WAIT_TICKS;
    }

    /** Call on each tick that an entity is away. */
    static void await(World world, Entity entity) {
        if (entity.isInParty()) {
            FollowerPlacement.rejoin(world, entity);
        } else if (--entity.away == 0) {
            sendHome(world, entity);
        }
    }

    static void sendHome(World world, Entity entity) {
        Attachments.detach(entity);
        entity.away = 0;
        entity.deferred = null;
        entity.handled = false;
        entity.links.thrower = null;
        entity.body.place(entity.start);
        if (entity.death == null) {
            entity.vitals.recover();
            entity.play(Animation.IDLE);
        }
        world.emit(EventType.VANISHED, entity);
    }
}
