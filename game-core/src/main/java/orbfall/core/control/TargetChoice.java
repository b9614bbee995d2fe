package orbfall.core.control;

import java.util.Arrays;
import orbfall.core.math.Scalars;
import orbfall.core.world.Derived;
import orbfall.core.world.Entity;
import orbfall.core.world.Player;
import orbfall.core.world.World;

/** Shares the enemies out among the players: each goes for the nearest, unless that one has a crowd already. */
final class TargetChoice {
    /** How much farther off a player seems for each enemy that is after them, in tiles. */
    private static final double PER_PURSUER = 1.5;

    /** A crowd does not send anyone across the room. */
    private static final int MOST_PURSUERS = 4;

    /** How much nearer the present target seems, in tiles, so that an enemy does not dither between two. */
    private static final double LOYALTY = 2;

    private final World world;

    /** For each seat, the enemies that have chosen it in this tick. */
    @Derived
    private final int[] pursuers = new int[Player.MOST];

    TargetChoice(World world) {
        this.world = world;
    }

    /** Call at the start of each tick. */
    void reset() {
        Arrays.fill(pursuers, 0);
    }

    Player choose(Entity enemy) {
        Player chosen = world.players.nearest(enemy.position());
        if (world.players.size() == 1 || !enemy.ai.alert) {
            return chosen;
        }
        for (int i = 0; i < world.players.size(); i++) {
            Player player = world.players.get(i);
            boolean isSeen = Scalars.flatDistance(enemy.position(), player.entity.position())
                    <= enemy.model.ai().sight();
            if (player.isUp() && isSeen && seemingDistance(enemy, player) < seemingDistance(enemy, chosen)) {
                chosen = player;
            }
        }
        pursuers[chosen.seat]++;
        enemy.ai.pursuedSeat = chosen.seat;
        return chosen;
    }

    private double seemingDistance(Entity enemy, Player player) {
        return enemy.position().distance(player.entity.position())
                + PER_PURSUER * Math.min(pursuers[player.seat], MOST_PURSUERS)
                - (enemy.ai.pursuedSeat == player.seat ? LOYALTY : 0);
    }
}
