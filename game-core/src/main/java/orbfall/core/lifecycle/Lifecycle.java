package orbfall.core.lifecycle;

import orbfall.core.event.EventType;
import orbfall.core.level.Placement;
import orbfall.core.model.KillTrigger;
import orbfall.core.model.Model;
import orbfall.core.world.Body;
import orbfall.core.world.Entity;
import orbfall.core.world.World;
import org.joml.Vector3dc;

/** Spawning and killing. Both only mark the entity; the roster changes as the tick settles. */
public final class Lifecycle {
    private Lifecycle() {}

    /** Queues the player and all that the level places. */
    public static void populate(World world) {
        arrive(world, world.player).placed = true;
        for (Placement placement : world.level.entities()) {
            String id = placement.id().isEmpty() ? world.run.newId() : placement.id();
            Entity entity = arrive(world, new Entity(id, placement.model(), placement.at(), world.age));
            entity.placed = true;
            entity.body.face(placement.facing().x, placement.facing().z);
        }
    }

    public static Entity spawn(World world, Model model, Vector3dc at) {
        return arrive(world, new Entity(world.run.newId(), model, at, world.age));
    }

    /** Kills an entity. The first trigger stands. */
    public static void kill(World world, Entity entity, KillTrigger trigger) {
        if (entity.isKilled()) {
            return;
        }
        entity.killedBy = trigger;
        world.entities.leaving.add(entity);
        world.emit(EventType.KILLED, entity).name = trigger.name();
    }

    /** Kills the player, at the cost of a life. */
    public static void loseLife(World world) {
        world.run.lives--;
        kill(world, world.player, world.run.lives > 0 ? KillTrigger.PLAYER_DEATH : KillTrigger.LEVEL_GAME_OVER);
    }

    /** Kills everything, as the room unloads. */
    public static void killAll(World world) {
        for (Entity entity : world.entities.all()) {
            kill(world, entity, KillTrigger.ALL);
        }
    }

    private static Entity arrive(World world, Entity entity) {
        Body body = entity.body;
        // Standing from the first moment, so that a blow before its first tick finds it on the ground.
        body.grounded = world.terrain.highestUnder(body.box) == body.position().y();
        world.entities.expect(entity);
        world.emit(EventType.SPAWNED, entity).name = entity.model.name();
        return entity;
    }
}
