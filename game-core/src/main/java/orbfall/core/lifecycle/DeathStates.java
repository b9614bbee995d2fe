package orbfall.core.lifecycle;

import orbfall.core.event.EventType;
import orbfall.core.model.Animation;
import orbfall.core.model.AttackType;
import orbfall.core.model.DeathState;
import orbfall.core.world.CombatState;
import orbfall.core.world.Death;
import orbfall.core.world.Entity;
import orbfall.core.world.World;

/** Makes an entity dead. What follows from that is the death sequence's. */
public final class DeathStates {
    private DeathStates() {}

    /** Gives an entity a death state outright, and ends any sequence that it is in. */
    public static void layDown(World world, Entity entity, int state) {
        Death death = entity.death;
        if (death == null) {
            death = markDead(world, entity, AttackType.NORMAL, state);
            entity.play(Animation.FALL);
        }
        death.state = state | DeathState.DEAD.bit;
        death.phase = Death.Phase.DONE;
    }

    /** Leaves a player lying as a corpse, for a friend to revive. */
    public static void knockOut(World world, Entity player) {
        int state = player.death == null ? 0 : player.death.state;
        layDown(world, player, state | DeathState.CORPSE.bit);
    }

    public static Death markDead(World world, Entity entity, AttackType cause, int state) {
        Death death = new Death(entity.model.health().deathConfigFor(cause, entity.vitals.deathConfig), cause, state);
        entity.death = death;
        entity.vitals.health = 0;
        entity.vitals.landingDamage = 0;
        entity.vitals.affliction = null;
        entity.vitals.frozen = 0;
        // A config may give it nothing else to play, and the blow must not land all the same.
        if (entity.vitals.stance == CombatState.ATTACKING) {
            entity.vitals.stance = CombatState.READY;
            entity.playback.play(Animation.STILL);
        }
        world.entities.fallen.add(entity);
        world.emit(EventType.DIED, entity);
        return death;
    }
}
