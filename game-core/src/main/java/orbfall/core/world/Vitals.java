package orbfall.core.world;

import orbfall.core.math.Hasher;

/** An entity's health, and what blows have done to it. */
public final class Vitals {
    public int health;
    public Stance stance = Stance.READY;

    /** Ticks of hit pause left, in which the entity is frozen. */
    public int hitPause;

    /** The room's age until which no blow can land. */
    public int mercyUntil;

    Vitals(int health) {
        this.health = health;
    }

    void hash(Hasher hasher) {
        hasher.add(health).add(stance).add(hitPause).add(mercyUntil);
    }
}
