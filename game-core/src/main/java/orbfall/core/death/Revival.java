package orbfall.core.death;

import orbfall.core.event.EventType;
import orbfall.core.model.Animation;
import orbfall.core.physics.Attachments;
import orbfall.core.world.CombatState;
import orbfall.core.world.Entity;
import orbfall.core.world.World;

/** Brings the dead back, corpse or not. Nothing brings back what has been killed. */
public final class Revival {
    private Revival() {}

    /** The same as {@link #revive(World, Entity, int)}, to all the health that it can have. */
    public static boolean revive(World world, Entity entity) {
        int health = entity.isPlayer()
                ? world.gifts.fullHealth()
                : entity.model.health().healthAt(world.run.orbs.size());
        return revive(world, entity, Math.max(1, health));
    }

    /** Says whether there was anything to raise. */
    public static boolean revive(World world, Entity entity, int health) {
        if (entity.death == null || entity.isKilled()) {
            return false;
        }
        Entity host = entity.links.host;
        if (host != null && host.links.held == entity) {
            Attachments.detach(entity);
        }
        // The blink and any pending removal are part of the death.
        entity.death = null;
        entity.vitals.health = health;
        entity.vitals.recover();
        entity.body.ghost = false;
        entity.links.thrower = null;
        entity.ai.on = true;
        if (entity.play(Animation.RISE)) {
            entity.vitals.stance = CombatState.RISING;
        } else if (!entity.play(Animation.IDLE)) {
            entity.playback.play(Animation.STILL);
        }
        world.emit(EventType.REVIVED, entity);
        return true;
    }
}
