package orbfall.core.combat;

import orbfall.core.death.DeathSequence;
import orbfall.core.event.Event;
import orbfall.core.event.EventType;
import orbfall.core.model.Animation;
import orbfall.core.model.Attack;
import orbfall.core.physics.Knocks;
import orbfall.core.world.Entity;
import orbfall.core.world.Stance;
import orbfall.core.world.World;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;

/** The one way in which health is lost. */
public final class Damage {
    private final World world;
    private final DeathSequence deaths;
    private final Vector3d away = new Vector3d();

    public Damage(World world, DeathSequence deaths) {
        this.world = world;
        this.deaths = deaths;
    }

    /** Whether a blow could land. The dead, the rising and the freshly hit are spared. */
    public boolean isOpenToBlows(Entity victim) {
        return (victim.model.isFighter() || victim.model.isObstacle())
                && victim.isAlive()
                && victim.isPresent()
                && victim.vitals.stance != Stance.RISING
                && world.age >= victim.vitals.mercyUntil;
    }

    /** Lands a blow, which drives the victim away from the attacker. */
    public void strike(Entity victim, Attack attack, Entity attacker) {
        away.set(victim.position()).sub(attacker.position()).setComponent(1, 0);
        // Mostly the way the attacker faces, so that the player can aim a victim at an edge.
        away.fma(2 * away.length() + 0.01, attacker.body.facing).normalize();
        attacker.vitals.hitPause = attack.hitPause();
        victim.vitals.hitPause = attack.hitPause();
        victim.vitals.mercyUntil = world.age + victim.model.mortality().mercy();
        victim.mind.alert = true;
        if (survives(victim, attack, attacker)) {
            stagger(victim, attack);
        }
    }

    /** Takes health with no blow behind it. */
    public void harm(Entity victim, Attack attack) {
        victim.body.facing.negate(away);
        survives(victim, attack, null);
    }

    private boolean survives(Entity victim, Attack attack, @Nullable Entity attacker) {
        Event hit = world.emit(EventType.HIT, victim);
        hit.by = attacker == null ? null : attacker.id;
        hit.amount = attack.damage();
        victim.vitals.health = Math.max(0, victim.vitals.health - attack.damage());
        if (victim.vitals.health == 0) {
            deaths.begin(victim, attack, away);
        }
        return victim.vitals.health > 0;
    }

    private void stagger(Entity victim, Attack attack) {
        if (attack.knocksDown() && victim.model.animation(Animation.FALL) != null) {
            Knocks.down(victim, attack, away);
        } else if (victim.vitals.stance != Stance.DOWN) {
            Knocks.back(victim, attack, away);
        }
    }
}
