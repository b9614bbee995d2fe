package orbfall.core.combat;

import static java.util.Objects.requireNonNull;

import orbfall.core.lifecycle.Lifecycle;
import orbfall.core.model.Attack;
import orbfall.core.model.AttackType;
import orbfall.core.model.KillTrigger;
import orbfall.core.world.Entity;
import orbfall.core.world.World;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** What comes after a blow or a throw: harm on landing and over time, and the thaw. */
public final class StatusEffects {
    private final World world;
    private final Damage damage;

    public StatusEffects(World world, Damage damage) {
        this.world = world;
        this.damage = damage;
    }

    public void tick() {
        for (int i = 0; i < world.entities.size(); i++) {
            Entity entity = world.entities.get(i);
            if (entity.isPresent() && entity.body.grounded && !entity.model.isShot()) {
                land(entity);
            }
            if (entity.vitals.frozen == 1) {
                Freezing.thaw(world, entity);
            } else if (entity.isFrozen()) {
                entity.vitals.frozen--;
            }
            Attack affliction = entity.vitals.affliction;
            if (entity.isPresent() && affliction != null) {
                suffer(entity, affliction.type(), requireNonNull(affliction.overTime()));
            }
        }
    }

    private void land(Entity entity) {
        entity.links.thrower = null;
        if (entity.body.droppingIn) {
            entity.body.droppingIn = false;
            if (entity.vitals.health == 0 && entity.death == null) {
                Lifecycle.kill(world, entity, KillTrigger.DROP_NO_HEALTH);
            }
        }
        int landingDamage = entity.vitals.landingDamage;
        if (landingDamage > 0) {
            entity.vitals.landingDamage = 0;
            // A barrel that this breaks should go on the way it was thrown.
            Vector3dc from = entity.model.isObstacle()
                    ? new Vector3d(entity.position()).sub(entity.body.facing)
                    : entity.position();
            damage.harm(
                    entity, Attack.harm(landingDamage, AttackType.NORMAL), KillTrigger.DAMAGE_ON_LANDING, null, from);
        }
    }

    private void suffer(Entity entity, AttackType type, Attack.OverTime overTime) {
        int ticks = world.age - entity.vitals.afflictedAt;
        if (ticks / overTime.every() >= overTime.times()) {
            entity.vitals.affliction = null;
        }
        if (ticks > 0 && ticks % overTime.every() == 0 && overTime.times() > 0) {
            damage.harm(entity, Attack.harm(overTime.damage(), type), KillTrigger.RECURSIVE_DAMAGE);
        }
    }
}
