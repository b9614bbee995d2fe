package orbfall.core.combat;

import orbfall.core.event.EventType;
import orbfall.core.lifecycle.Lifecycle;
import orbfall.core.model.Animation;
import orbfall.core.model.KillTrigger;
import orbfall.core.world.CombatState;
import orbfall.core.world.Entity;
import orbfall.core.world.World;

/** Freezing things into blocks, and shoving those about. */
public final class Freezing {
    private static final int ENEMY_TICKS = 420;

    /** Units per tick. It slides about three tiles. */
    private static final double SHOVE = 0.158;

    private Freezing() {}

    static void freezeEnemy(World world, Entity enemy) {
        freeze(world, enemy, ENEMY_TICKS);
        enemy.vitals.stance = CombatState.READY;
        enemy.vitals.affliction = null;
        enemy.play(Animation.IDLE);
    }

    public static void freeze(World world, Entity entity, int ticks) {
        entity.vitals.frozen = ticks;
        entity.body.velocity.zero();
        world.emit(EventType.FROZE, entity);
    }

    public static void thaw(World world, Entity entity) {
        if (entity.vitals.frozen > 0) {
            entity.vitals.frozen = 0;
            world.emit(EventType.SHATTERED, entity);
        }
    }

    /** Breaks an icicle, an ice cube or a platform. */
    public static void shatter(World world, Entity ice, KillTrigger trigger) {
        if (!ice.isKilled()) {
            world.emit(EventType.SHATTERED, ice);
            Lifecycle.kill(world, ice, trigger);
        }
    }

    /** Along the nearer axis, so that a block can be lined up with a ledge or a plate. */
    static void shove(Entity block, double x, double z) {
        if (block.model.body().fixed()) {
            return;
        }
        if (Math.abs(x) >= Math.abs(z)) {
            block.body.velocity.set(x < 0 ? -SHOVE : SHOVE, block.body.velocity.y, 0);
        } else {
            block.body.velocity.set(0, block.body.velocity.y, z < 0 ? -SHOVE : SHOVE);
        }
    }
}
