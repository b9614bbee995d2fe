package orbfall.core.item;

import java.util.ArrayList;
import java.util.List;
import orbfall.core.event.EventType;
import orbfall.core.lifecycle.Lifecycle;
import orbfall.core.math.Box;
import orbfall.core.model.Gift;
import orbfall.core.model.ItemMode;
import orbfall.core.model.KillTrigger;
import orbfall.core.model.Loot;
import orbfall.core.orb.Orbs;
import orbfall.core.world.Entity;
import orbfall.core.world.Run;
import orbfall.core.world.Vitals;
import orbfall.core.world.World;

/** Gives the player whatever they touch. */
public final class Pickups {
    /** Generous, since depth is hard to judge from the camera. */
    private static final double REACH = 0.25;

    /** What has just spilled out is left alone this long, so that the player sees what it was. */
    private static final int SPILL_TICKS = 20;

    // The coin magnet's range, and its pull in units per tick.
    private static final double MAGNET_RANGE = 3.5;
    private static final double MAGNET_PULL = 0.16;

    private final World world;
    private final List<Entity> near = new ArrayList<>();
    private final List<Entity> drawn = new ArrayList<>();
    private final Box reach = new Box();

    public Pickups(World world) {
        this.world = world;
    }

    public void tick() {
        Entity player = world.player;
        if (!player.isAlive() || world.hold() != null) {
            return;
        }
        boolean hasMagnet = world.run.gifts.contains(Gift.COIN_MAGNET);
        double range = hasMagnet ? MAGNET_RANGE : REACH;
        world.bodyGrid.search(reach.set(player.body.box).grow(range, 0, range), near);
        reach.set(player.body.box).grow(REACH, REACH, REACH);
        for (int i = 0; i < near.size(); i++) {
            Entity item = near.get(i);
            if (!isFree(item)) {
                continue;
            }
            if (item.body.box.overlaps(reach)) {
                touch(item);
            } else if (hasMagnet && isMagnetic(item)) {
                item.body.ghost = true;
                drawn.add(item);
            }
        }
        attract();
    }

    /** Gives the player all that a pickup holds. */
    static void take(World world, Entity item) {
        Loot loot = item.model.loot();
        Run run = world.run;
        run.coins = Math.min(Run.MOST, run.coins + loot.coins());
        run.lives = Math.min(Run.MOST, run.lives + loot.lives());
        Vitals vitals = world.player.vitals;
        vitals.health = Math.max(vitals.health, Math.min(vitals.health + loot.heal(), world.fullHealth()));
        notePickup(world, item, world.player);
        Lifecycle.kill(world, item, KillTrigger.SUICIDE);
    }

    /** What follows from any item being picked up, whether it is kept in hand or used up. */
    static void notePickup(World world, Entity item, Entity by) {
        world.emit(EventType.PICKUP, item).by = by.id;
        if (by == world.player && item.placed) {
            world.progress.taken.add(item.id);
        }
        if (by == world.player && item.orbId != Loot.NO_ORB) {
            Orbs.collect(world, item);
        }
        world.cue(item.model.hooks().onPickup(), item);
    }

    private boolean isFree(Entity item) {
        boolean isInFlight = !item.body.grounded && item.body.velocity.lengthSquared() > 0;
        boolean isSpilling = !item.placed && isInFlight && world.age - item.born < SPILL_TICKS;
        return item.model.is(ItemMode.PICKUP)
                && item.model.loot().price() == 0
                && item.isPresent()
                && item.isLoose()
                && !isSpilling;
    }

    private void touch(Entity item) {
        if (!Orbs.isBlank(world.run, item)) {
            take(world, item);
        } else if (item.placed) {
            // Reaching a blank orb counts too, or a room whose goal it is could never be finished again.
            world.progress.taken.add(item.id);
        }
    }

    private boolean isMagnetic(Entity item) {
        return item.model.loot().coins() > 0
                && item.orbId == Loot.NO_ORB
                && !item.body.ghost
                && item.position().distance(world.player.position()) < MAGNET_RANGE;
    }

    /** Once drawn a coin flies on, over any gap, faster than the player can run from it. */
    private void attract() {
        for (int i = drawn.size() - 1; i >= 0; i--) {
            Entity coin = drawn.get(i);
            if (coin.isKilled()) {
                drawn.remove(i);
            } else if (isFree(coin)) {
                world.player.position().sub(coin.position(), coin.body.velocity).normalize(MAGNET_PULL);
            }
        }
    }
}
