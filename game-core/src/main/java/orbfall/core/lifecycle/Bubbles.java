package orbfall.core.lifecycle;

import orbfall.core.event.EventType;
import orbfall.core.model.Animation;
import orbfall.core.physics.Attachments;
import orbfall.core.world.Entity;
import orbfall.core.world.Player;
import orbfall.core.world.World;
import org.jspecify.annotations.Nullable;

/** Takes players out of play, to float to a friend. {@code coop.Floating} steers and lands them. */
public final class Bubbles {
    /** In tiles. Nearer than this, no gate can stand between two players. */
    private static final double TOGETHER = 1.2;

    private Bubbles() {}

    /** With no goal, the player floats to whichever friend is nearest. */
    public static void begin(World world, Player player, @Nullable Player goal) {
        letGo(player.entity);
        summon(world, player, goal);
    }

    /** The room has called this player, so they keep what they carry: its puzzle may need that. */
    public static void summon(World world, Player player, @Nullable Player goal) {
        player.floatGoal = goal == null ? null : goal.entity;
        if (player.isFloating() || player.entity.isKilled()) {
            return;
        }
        Entity entity = player.entity;
        Entity held = entity.links.held;
        boolean keepsLoad = held != null && entity.isBurdened() && !held.isPlayer();
        if (!keepsLoad) {
            letGo(entity);
        }
        entity.body.velocity.zero();
        entity.body.leaveGround();
        if (entity.isAlive()) {
            entity.vitals.recover();
            entity.play(Animation.DROP);
        }
        player.controls.shielding = false;
        // Or one who lands on a friend in mid-jump could jump again from there.
        player.controls.grace = 0;
        player.respawn.phase = null;
        player.floatTicks = 1;
        world.emit(EventType.FLOATED, entity);
    }

    /** Brings everyone who is not beside a player to them, so that nobody is shut out of what comes next. */
    public static void gather(World world, Player goal) {
        for (int i = 0; i < world.players.size() && goal.isUp(); i++) {
            Player other = world.players.get(i);
            if (other.entity.position().distance(goal.entity.position()) > TOGETHER) {
                summon(world, other, goal);
            }
        }
    }

    /** Has everyone else float after a player, wherever they stand. */
    public static void escort(World world, Player goal) {
        for (int i = 0; i < world.players.size() && goal.isUp(); i++) {
            if (world.players.get(i) != goal) {
                summon(world, world.players.get(i), goal);
            }
        }
    }

    /** Parts a player from whoever carries or threw them, and from all that they carry but a weapon. */
    public static void letGo(Entity player) {
        Attachments.detach(player);
        player.links.thrower = null;
        if (player.links.held != null && player.isBurdened()) {
            Attachments.detach(player.links.held);
        }
    }
}
