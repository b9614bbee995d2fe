package orbfall.core.world;

import orbfall.core.math.Hasher;

/** What an enemy knows and plans. */
public final class Mind {
    /** Whether it has noticed the player. */
    public boolean alert;

    /** The room's age before which it will not attack. */
    public int restsUntil;

    void hash(Hasher hasher) {
        hasher.add(alert).add(restsUntil);
    }
}
