package orbfall.core.model;

/** The parts of a death sequence. Each has a bit for deaths in the air and, next to it, one for the ground. */
public enum DeathFlag {
    BLINK_DEATH(1),
    BLINK_FALL(4),
    BLINK_REMOVE(16),
    DEATH(64),
    FALL_LAND(256),
    FALL_LIE(1024),
    REMOVE_CORPSE(4096),
    REMOVE_VANISH(16384);

    private final int airBit;

    DeathFlag(int airBit) {
        this.airBit = airBit;
    }

    public int bit(boolean inAir) {
        return inAir ? airBit : airBit << 1;
    }
}
