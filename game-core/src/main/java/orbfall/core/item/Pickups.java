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
import orbfall.core.world.Player;
import orbfall.core.world.Run;
import orbfall.core.world.Vitals;
import orbfall.core.world.World;

/** Gives each player whatever they touch. */
public final class Pickups {
    /** Generous, since depth is hard to judge from the camera. */
    private static final double REACH = 0.25;

    /** What has just spilled out is left alone this long, so that the player sees what it was. */
    private static final int SPILL_TICKS = 20;

    /** The speed of a coin that a gift pulls, in units per tick. */
    private static final double MAGNET_PULL = 0.16;

    private final World world;
    private final List<Entity> near = new ArrayList<>();

    private final Box reach = new Box();

    public Pickups(World world) {
        this.world = world;
    }

    public void tick() {
        for (int i = 0; i < world.players.size() && world.hold() == null; i++) {
            Player player = world.players.get(i);
            if (player.entity.isAlive() && !player.isAway()) {
                gather(player.entity, player.drawnCoins);
            }
            if (player.entity.isAlive()) {
                attract(player.entity, player.drawnCoins);
            }
        }
    }

    private void gather(Entity player, List<Entity> drawn) {
        double magnetRange = world.gifts.total(Gift.COIN_PULL);
        double range = Math.max(magnetRange, REACH);
        world.bodyGrid.search(reach.set(player.body.box).grow(range, 0, range), near);
        reach.set(player.body.box).grow(REACH, REACH, REACH);
        for (int i = 0; i < near.size(); i++) {
            Entity item = near.get(i);
            if (!isFree(item)) {
                continue;
            }
            if (item.body.box.overlaps(reach)) {
                touch(player, item);
            } else if (isMagnetic(player, item, magnetRange)) {
                item.body.ghost = true;
                drawn.add(item);
            }
        }
    }

    /** Gives the player all that a pickup holds. */
    static void take(World world, Entity player, Entity item) {
        Loot loot = item.model.loot();
        Run run = world.run;
        run.coins = Math.min(Run.MOST, run.coins + loot.coins());
        run.lives = Math.min(Run.MOST, run.lives + loot.lives());
        Vitals vitals = player.vitals;
        vitals.health = Math.max(vitals.health, Math.min(vitals.health + loot.heal(), world.gifts.fullHealth()));
        notePickup(world, item, player);
        Lifecycle.kill(world, item, KillTrigger.SUICIDE);
    }

    /** What follows from any item being picked up, whether it is kept in hand or used up. */
    static void notePickup(World world, Entity item, Entity by) {
        world.emit(EventType.PICKUP, item).by = by.id;
        if (by.isPlayer() && item.placed) {
            world.progress.taken.add(item.id);
        }
        if (by.isPlayer() && item.orbId != Loot.NO_ORB) {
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

    private void touch(Entity player, Entity item) {
        if (!Orbs.isBlank(world.run, item)) {
            take(world, player, item);
        } else if (item.placed) {
            // Reaching a blank orb counts too, or a room whose goal it is could never be finished again.
            world.progress.taken.add(item.id);
        }
    }

    private boolean isMagnetic(Entity player, Entity item, double range) {
        return item.model.loot().coins() > 0
                && item.orbId == Loot.NO_ORB
                && !item.body.ghost
                && item.position().distance(player.position()) < range;
    }

    /** Once drawn a coin flies on, over any gap, faster than the player can run from it. */
    private void attract(Entity player, List<Entity> drawn) {
        for (int i = drawn.size() - 1; i >= 0; i--) {
            Entity coin = drawn.get(i);
            if (coin.isKilled()) {
                drawn.remove(i);
            } else if (isFree(coin)) {
                player.position().sub(coin.position(), coin.body.velocity).normalize(MAGNET_PULL);
            }
        }
    }
}
