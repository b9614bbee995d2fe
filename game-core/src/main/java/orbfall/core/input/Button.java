package orbfall.core.input;

/** The actions that are either held or not. */
public enum Button {
    JUMP(1),
    STRIKE(2),
    USE(4),
    ICICLE(8),
    SHIELD(16),
    BOOMERANG(32);

    /** Stored in replays, so it never changes. */
    final int bit;

    Button(int bit) {
        this.bit = bit;
    }
}
