package orbfall.core.item;

import orbfall.core.lifecycle.Lifecycle;
import orbfall.core.math.Rng;
import orbfall.core.world.Entity;
import orbfall.core.world.World;
import org.joml.Vector3d;

/** Spills what a broken container or a beaten enemy held. */
public final class Contents {
    // In units per tick. The scatter is small, so that little is lost over an edge.
    private static final double HOP = 0.14;
    private static final double SCATTER = 0.022;

    private Contents() {}

    public static void spill(World world, Entity holder) {
        Vector3d middle = new Vector3d(holder.position()).add(0, holder.body.size.y() / 2, 0);
        for (String name : holder.model.loot().contents()) {
            Entity item = Lifecycle.spawn(world, world.level.catalog().get(name), middle);
            if (!item.model.build().fixed()) {
                Rng random = world.random;
                item.body.velocity.set(random.between(-SCATTER, SCATTER), HOP, random.between(-SCATTER, SCATTER));
            }
        }
    }
}
