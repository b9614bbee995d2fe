package orbfall.core.coop;

import orbfall.core.input.Button;
import orbfall.core.lifecycle.Bubbles;
import orbfall.core.loading.OnDemand;
import orbfall.core.loading.Part;
import orbfall.core.world.Body;
import orbfall.core.world.Player;
import orbfall.core.world.PlayerList;
import orbfall.core.world.World;
import org.joml.Vector3dc;

/** Keeps the players within {@link Player#SPREAD} of each other, by floating whoever is left behind. */
final class Tether {
    /** How long Use must be held to float to a friend by choice. */
    private static final int ASK_TICKS = 60;

    /** In tiles below where they last stood safely: deeper than this, a player in the air is falling. */
    private static final double FALLING = 2;

    /** The share of the way to its player that a trail covers in a tick. */
    private static final double TRAIL_SPEED = 1.0 / 60;

    private final World world;

    Tether(World world) {
        this.world = world;
    }

    @OnDemand(Part.REST)
    void tick() {
        PlayerList players = world.players;
        for (int i = 0; i < players.size(); i++) {
            answerRequest(players.get(i));
            moveTrail(players.get(i));
            for (int j = 0; j < i; j++) {
                keepTogether(players.get(j), players.get(i));
            }
        }
    }

    /** The way out for a player whom a gate or a gap has cut off, within sight of the others. */
    private void answerRequest(Player player) {
        boolean asks = player.controls.held.holds(Button.USE) && !player.entity.isBurdened();
        player.askTicks = asks ? player.askTicks + 1 : 0;
        if (player.askTicks == ASK_TICKS && !player.isAway()) {
            Bubbles.begin(world, player, null);
        }
    }

    /** A float is no headway. */
    private static void moveTrail(Player player) {
        player.trail.lerp(player.entity.position(), player.isAway() ? 1 : TRAIL_SPEED);
    }

    private void keepTogether(Player one, Player other) {
        if (one.isAway() || other.isAway() || !areTooFarApart(one.entity.position(), other.entity.position())) {
            return;
        }
        if (leads(one, other)) {
            Bubbles.begin(world, other, one);
        } else {
            Bubbles.begin(world, one, other);
        }
    }

    private static boolean areTooFarApart(Vector3dc one, Vector3dc other) {
        return Math.abs(one.x() - other.x()) > Player.SPREAD.x()
                || Math.abs(one.y() - other.y()) > Player.SPREAD.y()
                || Math.abs(one.z() - other.z()) > Player.SPREAD.z();
    }

    /** Of two who both have their footing, the one who is getting somewhere leads, so that nobody waits. */
    private static boolean leads(Player one, Player other) {
        if (hasFooting(one) != hasFooting(other)) {
            return hasFooting(one);
        }
        return headway(one, other) >= headway(other, one);
    }

    private static boolean hasFooting(Player player) {
        Body body = player.entity.body;
        return player.isUp() && (body.grounded || body.position().y() > player.respawn.safeSpot.y - FALLING);
    }

    /** How far a player has lately come away from another, scaled by their distance, which is the same for both. */
    private static double headway(Player player, Player from) {
        Vector3dc at = player.entity.position();
        Vector3dc other = from.entity.position();
        return (at.x() - player.trail.x) * (at.x() - other.x())
                + (at.y() - player.trail.y) * (at.y() - other.y())
                + (at.z() - player.trail.z) * (at.z() - other.z());
    }
}
