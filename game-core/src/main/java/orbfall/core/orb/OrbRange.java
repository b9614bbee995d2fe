package orbfall.core.orb;

import orbfall.core.lifecycle.Lifecycle;
import orbfall.core.world.Entity;
import orbfall.core.world.World;

/** Takes an orb out of the room while the player is far away, and spawns it afresh when they return. */
public final class OrbRange {
    private final World world;

    public OrbRange(World world) {
        this.world = world;
    }

    public void tick() {
        for (int i = world.dormant.size() - 1; i >= 0; i--) {
            Entity orb = world.dormant.get(i);
            Entity fresh = world.isOutOfRange(orb) ? null : Lifecycle.spawn(world, orb.id, orb.model, orb.position());
            if (fresh != null) {
                fresh.placed = orb.placed;
                world.dormant.remove(i);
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
