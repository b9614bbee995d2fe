package orbfall.core.world;

import orbfall.core.model.Attack;
import orbfall.core.model.DeathConfig;
import orbfall.core.model.HealthSpec;
import org.jspecify.annotations.Nullable;

/** An entity's health, and what blows have done to it. */
public final class Vitals {
    public int health;
    public CombatState stance = CombatState.READY;

    /** Its model's, until a script changes it. */
    public DeathConfig deathConfig;

    /** Ticks of hit pause left, in which the entity is frozen. */
    public int hitPause;

    /** The room's age until which no blow can land. */
    public int mercyUntil;

    /** Ticks until it thaws. */
    public int frozen;

    /** What it will lose when it next lands. */
    public int landingDamage;

    /** The blow whose damage over time it is suffering. */
    public @Nullable Attack affliction;

    /** The room's age when that blow landed. */
    public int afflictedAt;

    /** Whether a weapon's last blow cost it no wear. With the gift of lasting weapons, every other blow is free. */
    public boolean wasSparedWear;

    Vitals(HealthSpec spec) {
        health = spec.points();
        deathConfig = spec.deathConfig();
    }

    /** Shakes off all that blows have left behind, except lost health and frost. */
    public void recover() {
        stance = CombatState.READY;
        hitPause = 0;
        landingDamage = 0;
        affliction = null;
    }

    void walk(StateWalk walk) {
        health = walk.integer(health);
        stance = walk.constant(stance);
        deathConfig = walk.constant(deathConfig);
        hitPause = walk.integer(hitPause);
        mercyUntil = walk.integer(mercyUntil);
        frozen = walk.integer(frozen);
        landingDamage = walk.integer(landingDamage);
        affliction = walk.optional(affliction);
        afflictedAt = walk.integer(afflictedAt);
        wasSparedWear = walk.flag(wasSparedWear);
    }
}
