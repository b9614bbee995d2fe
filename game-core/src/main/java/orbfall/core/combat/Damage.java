package orbfall.core.combat;

import orbfall.core.death.DeathSequence;
import orbfall.core.event.Event;
import orbfall.core.event.EventType;
import orbfall.core.lifecycle.Lifecycle;
import orbfall.core.lifecycle.Phases;
import orbfall.core.model.Animation;
import orbfall.core.model.Attack;
import orbfall.core.model.AttackType;
import orbfall.core.model.Defense;
import orbfall.core.model.ItemMode;
import orbfall.core.model.KillTrigger;
import orbfall.core.model.Kind;
import orbfall.core.physics.Knockback;
import orbfall.core.world.CombatState;
import orbfall.core.world.Derived;
import orbfall.core.world.Entity;
import orbfall.core.world.World;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;

/** The one way in which health is lost. */
public final class Damage {
    private final World world;
    private final DeathSequence deaths;

    /** The level direction in which the blow in hand travels. */
    private final Vector3d away = new Vector3d();

    /** The entity whose {@code onHit} is running. */
    @Derived
    public @Nullable Entity reacting;

    public Damage(World world, DeathSequence deaths) {
        this.world = world;
        this.deaths = deaths;
    }

    /** Whether a blow could land. Followers, the dead, the rising and the freshly hit are spared, and in a scene all. */
    public boolean isOpenToBlows(Entity victim) {
        return !victim.isPlain()
                && !world.staging.isScene
                && victim.isAlive()
                && victim.isPresent()
                && victim.isLoose()
                && (victim.model.kind() != Kind.PARTY || victim.isPlayer())
                && victim.vitals.stance != CombatState.RISING
                && world.age >= victim.vitals.mercyUntil;
    }

    /** Lands a blow that travels along (x, z). */
    void strike(Entity victim, Attack attack, Entity attacker, double x, double z) {
        aim(victim, x, z);
        // A blast or a flame is no limb: freezing it would only draw it out.
        if (!attacker.isPlain() || attacker.model.is(ItemMode.PROJECTILE)) {
            attacker.vitals.hitPause = attack.hitPause();
        }
        victim.vitals.hitPause = attack.hitPause();
        victim.vitals.mercyUntil = world.age + victim.model.health().mercy();
        victim.ai.alert = true;
        boolean staggers = factor(victim, attack) >= 1;
        wound(victim, attack, attacker);
        if (staggers && victim.isAlive() && !victim.isFrozen()) {
            stagger(victim, attack);
        }
    }

    /** Takes health with no blow behind it. A plain entity that this finishes is killed with {@code ifPlain}. */
    public void harm(Entity victim, Attack attack, KillTrigger ifPlain) {
        harm(victim, attack, ifPlain, null, victim.position());
    }

    /** As {@link #harm(Entity, Attack, KillTrigger)}, from a place, and perhaps by someone. */
    public void harm(Entity victim, Attack attack, KillTrigger ifPlain, @Nullable Entity by, Vector3dc from) {
        if (victim.isKilled() || (victim.death != null && !victim.isCorpse())) {
            return;
        }
        aim(victim, victim.position().x() - from.x(), victim.position().z() - from.z());
        if (!victim.isPlain()) {
            wound(victim, attack, by);
        } else if (lose(victim, attack, attack.damage(), by) && attack.damage() > 0) {
            Lifecycle.kill(world, victim, ifPlain);
        }
    }

    /** Takes so much of a fighter's health, whatever its defenses. */
    public void exact(Entity victim, int amount, AttackType type) {
        if (victim.isAlive()) {
            aim(victim, 0, 0);
            Attack attack = Attack.harm(amount, type);
            if (lose(victim, attack, amount, null)) {
                deaths.begin(victim, attack, away);
            }
        }
    }

    /** Starts an attack's damage over time, unless the victim is suffering some already. */
    void afflict(Entity victim, Attack attack) {
        if (attack.overTime() != null && victim.vitals.affliction == null) {
            victim.vitals.affliction = attack;
            victim.vitals.afflictedAt = world.age;
        }
    }

    /** With no direction, the blow comes from the front. */
    private void aim(Entity victim, double x, double z) {
        if (x == 0 && z == 0) {
            victim.body.facing.negate(away);
        } else {
            away.set(x, 0, z).normalize();
        }
    }

    private double factor(Entity victim, Attack attack) {
        Defense defense = victim.model.health().defense(attack.type());
        return victim.body.isStruckFromBehind(away) ? defense.backFactor() : defense.factor();
    }

    private void wound(Entity victim, Attack attack, @Nullable Entity by) {
        double factor = factor(victim, attack);
        if (factor < 1) {
            world.emit(EventType.DEFLECTED, victim);
        }
        if (lose(victim, attack, (int) (attack.damage() * factor), by)) {
            deaths.begin(victim, attack, away);
        } else if (attack.type() == AttackType.FREEZE && factor > 0 && victim.model.kind() == Kind.ENEMY) {
            Freezing.freezeEnemy(world, victim);
        } else if (attack.type() == AttackType.BURN) {
            Freezing.thaw(world, victim);
        }
    }

    /** Says whether the victim has no health left. */
    private boolean lose(Entity victim, Attack attack, int dealt, @Nullable Entity by) {
        int extra = victim.isPlayer() && by != null && dealt > 0 ? world.run.brawl.extraDamage : 0;
        int amount = victim.isPlayer() && world.run.unharmed ? 0 : dealt + extra;
        Event hit = world.emit(EventType.HIT, victim);
        hit.by = by == null ? null : by.id;
        hit.damage = amount;
        victim.vitals.health = Math.max(Phases.healthFloor(victim), victim.vitals.health - amount);
        if (victim != reacting) {
            world.noteBlow(victim, by, attack.type());
        }
        afflict(victim, attack);
        return victim.vitals.health == 0;
    }

    private void stagger(Entity victim, Attack attack) {
        victim.ai.stunnedUntil = Math.max(victim.ai.stunnedUntil, world.age + attack.stun());
        if (attack.knocksDown() && victim.model.animation(Animation.FALL) != null) {
            Knockback.down(victim, attack, away);
            victim.vitals.landingDamage = attack.fallDamage();
        } else if (victim.vitals.stance != CombatState.DOWN) {
            Knockback.back(victim, attack, away);
        }
    }
}
