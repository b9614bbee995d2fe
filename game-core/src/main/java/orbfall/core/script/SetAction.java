package orbfall.core.script;

import orbfall.core.death.DeathSequence;
import orbfall.core.death.Revival;
import orbfall.core.lifecycle.DeathStates;
import orbfall.core.lifecycle.Phases;
import orbfall.core.model.Action;
import orbfall.core.model.Attack;
import orbfall.core.model.AttackType;
import orbfall.core.model.DeathConfig;
import orbfall.core.world.Entity;
import orbfall.core.world.World;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;

/** The {@code set} action. Health and death state stay in agreement whichever of them a script sets. */
final class SetAction {
    private static final Attack NO_BLOW = Attack.harm(0, AttackType.NORMAL);

    private final World world;
    private final DeathSequence deaths;

    SetAction(World world, DeathSequence deaths) {
        this.world = world;
        this.deaths = deaths;
    }

    boolean apply(Action.Change change, @Nullable Entity entity) {
        if (entity == null) {
            return false;
        }
        if (change.deathConfig() != null) {
            setDeathConfig(entity, change.deathConfig());
        }
        if (change.deathState() != null) {
            setDeathState(entity, change.deathState());
        }
        if (change.health() != null) {
            setHealth(entity, change.health());
        }
        if (change.velocity() != null) {
            entity.body.course.set(change.velocity());
            entity.body.velocity.set(change.velocity());
        }
        if (change.ai() != null) {
            entity.ai.on = change.ai();
        }
        return true;
    }

    /** In a death that has begun, it governs the steps that are still to come. */
    private static void setDeathConfig(Entity entity, DeathConfig config) {
        entity.vitals.deathConfig = config;
        if (entity.death != null) {
            entity.death.config = config;
        }
    }

    /** Any state but the empty one lays the entity down dead, with no sequence. */
    private void setDeathState(Entity entity, int state) {
        if (state == 0) {
            Revival.revive(world, entity);
        } else {
            DeathStates.layDown(world, entity, state);
        }
    }

    private void setHealth(Entity entity, int health) {
        if (entity.death != null) {
            if (health > 0) {
                Revival.revive(world, entity, health);
            }
        } else if (health == 0 && !entity.isPlain() && !entity.body.droppingIn) {
            deaths.begin(entity, NO_BLOW, new Vector3d(entity.body.facing).negate());
        } else {
            entity.vitals.health = health;
            Phases.advance(world, entity);
        }
    }
}
