package orbfall.core.item;

import orbfall.core.lifecycle.Lifecycle;
import orbfall.core.math.Rng;
import orbfall.core.model.ItemMode;
import orbfall.core.model.Loot;
import orbfall.core.world.Entity;
import orbfall.core.world.World;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** Spills what a broken container or a beaten enemy held. */
public final class ContainerContents {
    // In units per tick. The scatter is small, so that little is lost over an edge.
    private static final double HOP = 0.16;
    private static final double SCATTER = 0.022;

    private ContainerContents() {}

    public static void spill(World world, Entity holder) {
        if (holder.spilled) {
            return;
        }
        holder.spilled = true;
        Vector3dc at = new Vector3d(holder.position());
        Loot loot = holder.model.loot();
        boolean isLucky = loot.chest() == Loot.ANY_CHEST || loot.chest() == world.run.luckyChest();
        for (String name : isLucky && !loot.prize().isEmpty() ? loot.prize() : loot.contents()) {
            Entity item = world.hasBudget() ? Lifecycle.spawn(world, "", world.model(name), at) : null;
            if (item == null) {
                return;
            }
            if (!item.model.body().fixed() && !item.model.is(ItemMode.EFFECT)) {
                Rng random = world.random;
                item.body.leaveGround();
                item.body.velocity.set(random.between(-SCATTER, SCATTER), HOP, random.between(-SCATTER, SCATTER));
            }
        }
    }
}
