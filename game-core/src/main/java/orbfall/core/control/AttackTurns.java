package orbfall.core.control;

import java.util.Arrays;
import java.util.List;
import orbfall.core.event.EventType;
import orbfall.core.math.Scalars;
import orbfall.core.world.AiState;
import orbfall.core.world.CombatState;
import orbfall.core.world.Derived;
import orbfall.core.world.Entity;
import orbfall.core.world.Player;
import orbfall.core.world.World;

/** Has enemies take turns to attack. */
final class AttackTurns {
    /** More than this on one player at once cannot be read, let alone dodged. */
    private static final int MOST_ATTACKERS = 2;

    /** So that enemies which arrive together do not keep time for ever. */
    private static final int MOST_EXTRA_REST = 20;

    /** One that turns slowly must be facing its target to within about 35 degrees. */
    private static final double SQUARELY = 0.8;

    private final World world;

    /** For each seat. */
    @Derived
    private final int[] attackers = new int[Player.MOST];

    AttackTurns(World world) {
        this.world = world;
    }

    /** Call at the start of each tick. */
    void count() {
        Arrays.fill(attackers, 0);
        for (int i = 0; i < world.entities.size(); i++) {
            Entity entity = world.entities.get(i);
            Entity target = entity.vitals.stance == CombatState.ATTACKING ? entity.ai.target : null;
            if (target != null && target.player != null && entity.isAlive() && entity.isPresent()) {
                attackers[target.player.seat]++;
            }
        }
    }

    boolean isRested(Entity enemy) {
        return world.age >= enemy.ai.restsUntil;
    }

    /** Faces a target, and attacks it with the next of the model's moves if it is this one's turn. */
    void attack(Entity enemy, Entity target) {
        List<String> moves = enemy.model.ai().moves();
        attack(enemy, target, moves.isEmpty() ? "" : moves.get(enemy.ai.attacks % moves.size()));
    }

    void attack(Entity enemy, Entity target, String move) {
        Navigation.turnTo(enemy, target.position());
        Player player = target.player;
        double distance = Scalars.flatDistance(enemy.position(), target.position());
        if (!isRested(enemy)
                || (player != null && attackers[player.seat] >= MOST_ATTACKERS)
                || enemy.body.ahead(target.position()) < distance * SQUARELY
                || !FighterMoves.attack(enemy, move)) {
            return;
        }
        if (player != null) {
            attackers[player.seat]++;
        }
        AiState ai = enemy.ai;
        ai.attacks++;
        ai.target = target;
        ai.restsUntil = world.age
                + enemy.playback.animation.ticks()
                + enemy.model.ai().rest()
                + world.random.below(MOST_EXTRA_REST);
        world.emit(EventType.WOUND_UP, enemy);
    }
}
