package orbfall.core.item;

import java.util.ArrayList;
import java.util.List;
import orbfall.core.event.EventType;
import orbfall.core.lifecycle.Lifecycle;
import orbfall.core.math.Box;
import orbfall.core.model.ItemMode;
import orbfall.core.model.KillTrigger;
import orbfall.core.model.Loot;
import orbfall.core.orb.Orbs;
import orbfall.core.world.Entity;
import orbfall.core.world.World;

/** Gives the player whatever they touch. */
public final class Pickups {
    /** Generous, since depth is hard to judge from the camera. */
    private static final double REACH = 0.25;

    /** What has just spilled out is left alone this long, so that the player sees what it was. */
    private static final int SPILL_TICKS = 20;

    private final World world;
    private final List<Entity> near = new ArrayList<>();
    private final Box reach = new Box();

    public Pickups(World world) {
        this.world = world;
    }

    public void tick() {
        Entity player = world.player;
        if (!player.isAlive() || world.hold() != null) {
            return;
        }
        world.bodyGrid.search(reach.set(player.body.box).grow(REACH, REACH, REACH), near);
        for (int i = 0; i < near.size(); i++) {
            Entity item = near.get(i);
            if (item.model.is(ItemMode.PICKUP) && item.isPresent() && item.isLoose() && item.body.box.overlaps(reach)) {
                touch(item);
            }
        }
    }

    private void touch(Entity item) {
        boolean isInFlight = !item.body.grounded && item.body.velocity.lengthSquared() > 0;
        if (!item.placed && isInFlight && world.age - item.born < SPILL_TICKS) {
            return;
        }
        if (item.placed) {
            // Reaching a blank orb counts too, or a room whose goal it is could never be finished again.
            world.progress.taken.add(item.id);
        }
        if (!Orbs.isBlank(world.run, item)) {
            take(item);
        }
    }

    private void take(Entity item) {
        Entity player = world.player;
        Loot loot = item.model.loot();
        world.run.coins += loot.coins();
        player.vitals.health = Math.min(
                player.vitals.health + loot.heal(), player.model.mortality().health());
        world.emit(EventType.PICKUP, item).by = player.id;
        if (item.orbId != Loot.NO_ORB) {
            Orbs.collect(world, item);
        }
        world.cue(item.model.hooks().onPickup(), item);
        Lifecycle.kill(world, item, KillTrigger.SUICIDE);
    }
}
