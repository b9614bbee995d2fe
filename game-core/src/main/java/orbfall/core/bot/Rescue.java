package orbfall.core.bot;

import orbfall.core.input.Button;
import orbfall.core.input.Input;
import orbfall.core.world.Player;
import orbfall.core.world.World;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;

/** How a bot in a team gets back on its feet, and gets its friends back on theirs. */
final class Rescue {
    /** How near it stands to a friend whom it revives, in tiles. */
    private static final double BESIDE = 0.9;

    /** A friend who lies farther off than this has to float over. */
    private static final double FARTHEST = 9;

    /** Ticks that it lies with nobody beside it before it asks to float to a friend. */
    private static final int PATIENCE = 300;

    private final World world;
    private final Player player;
    private final Steering steering;
    private int ticksUnattended;

    Rescue(World world, Player player, Steering steering) {
        this.world = world;
        this.player = player;
        this.steering = steering;
    }

    /** What to press while it is down, afloat, carried or carrying a friend. Null when it is free to play. */
    @Nullable
    Input recover() {
        boolean isUnattended = player.isDown() && !player.isAway() && player.reviveTicks == 0;
        ticksUnattended = isUnattended ? ticksUnattended + 1 : 0;
        if (ticksUnattended > PATIENCE) {
            return Input.NONE.with(Button.USE);
        } else if (player.isDown() || player.isAway()) {
            return Input.NONE;
        } else if (player.isCarried()) {
            return tap(Button.JUMP);
        }
        boolean holdsFriend = player.entity.links.held != null && player.entity.links.held.isPlayer();
        return holdsFriend ? tap(Button.USE) : null;
    }

    /** Goes to a fallen friend, and stays there. Null if there is none that it can walk to. */
    @Nullable
    Input reviveFriend() {
        Vector3dc at = player.entity.position();
        for (Player friend : world.players) {
            Vector3dc body = friend.entity.position();
            if (!friend.entity.isCorpse() || !friend.entity.isPresent() || body.distance(at) > FARTHEST) {
                continue;
            }
            if (body.distance(at) < BESIDE) {
                return Input.NONE;
            } else if (steering.canReach(body)) {
                return steering.travel(body);
            }
        }
        return null;
    }

    /** Every other tick, so that the button comes up in between. */
    Input tap(Button button) {
        return world.run.tick % 2 == 0 ? Input.NONE.with(button) : Input.NONE;
    }
}
