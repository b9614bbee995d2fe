package orbfall.core.model;

import org.jspecify.annotations.Nullable;

/** What a true orb gives for the rest of the run. */
public enum Gift {
    FIRST_HEART(0),
    DOUBLE_BOOMERANG(1),
    LONG_FROST(2),
    FIRE_STRIKES(3),
    SHIELD_BASH(4),
    COIN_MAGNET(5),
    SECOND_HEART(6),
    BURSTING_CORPSES(7),
    LASTING_WEAPONS(8),
    ICE_SHARDS(9),
    SMART_BOMB(10),
    HUB_LIFE(11);

    private final int baseId;

    Gift(int baseId) {
        this.baseId = baseId;
    }

    /** The gift of an orb's id before a world's offset, if it has one. */
    public static @Nullable Gift ofOrb(int baseId) {
        for (Gift gift : values()) {
            if (gift.baseId == baseId) {
                return gift;
            }
        }
        return null;
    }
}
