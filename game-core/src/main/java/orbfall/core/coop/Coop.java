package orbfall.core.coop;

import orbfall.core.death.Revival;
import orbfall.core.hazard.GroundSafety;
import orbfall.core.world.Entity;
import orbfall.core.world.Player;
import orbfall.core.world.World;

/** The phase of a tick that looks after several players. It runs after physics, so that a bubble is drawn smoothly. */
public final class Coop {
    /** How near a friend must stand to revive a fallen player, in tiles. */
    private static final double REVIVE_REACH = 1.4;

    /** Ticks after being revived in which no blow lands. */
    private static final int REVIVED_MERCY = 120;

    private final World world;
    private final Tether tether;
    private final Floating floating;

    public Coop(World world, GroundSafety groundSafety) {
        this.world = world;
        tether = new Tether(world);
        floating = new Floating(world, groundSafety);
    }

    public void tick() {
        if (world.players.areAllDown()) {
            return;
        }
        if (world.players.size() > 1) {
            tether.tick();
            world.setPartyLeader(world.players.leader().entity);
        }
        for (int i = 0; i < world.players.size(); i++) {
            Player player = world.players.get(i);
            // The last player may have been left floating.
            if (player.isFloating()) {
                floating.tick(player);
            }
            countRevival(player);
        }
    }

    private void countRevival(Player player) {
        if (!isBeingRevived(player)) {
            player.reviveTicks = Math.max(0, player.reviveTicks - 1);
        } else if (++player.reviveTicks >= Player.REVIVE_TICKS) {
            player.reviveTicks = 0;
            Revival.revive(world, player.entity, (world.gifts.fullHealth() + 1) / 2);
            player.entity.vitals.mercyUntil = world.age + REVIVED_MERCY;
        }
    }

    private boolean isBeingRevived(Player player) {
        Entity body = player.entity;
        Player friend =
                body.isCorpse() && body.isPresent() && body.isLoose() ? world.players.nearestFriend(player) : null;
        return friend != null && friend.entity.position().distance(body.position()) <= REVIVE_REACH;
    }
}
