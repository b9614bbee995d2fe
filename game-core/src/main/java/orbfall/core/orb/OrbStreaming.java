package orbfall.core.orb;

import java.util.List;
import orbfall.core.lifecycle.Lifecycle;
import orbfall.core.world.Entity;
import orbfall.core.world.World;

/** Takes an orb out of the room while the player is far away, and spawns it afresh when they return. */
public final class OrbStreaming {
    private final World world;

    public OrbStreaming(World world) {
        this.world = world;
    }

    public void tick() {
        List<Entity> dormant = world.entities.dormant;
        for (int i = dormant.size() - 1; i >= 0; i--) {
            Entity orb = dormant.get(i);
            if (!world.isOutOfRange(orb)) {
                world.entities.removeDormant(i);
                Lifecycle.wake(world, orb);
            }
        }
        for (int i = 0; i < world.entities.orbs.size(); i++) {
            Entity entity = world.entities.orbs.get(i);
            if (entity.isPresent() && entity.isLoose() && world.isOutOfRange(entity)) {
                Lifecycle.despawn(world, entity);
            }
        }
    }
}
