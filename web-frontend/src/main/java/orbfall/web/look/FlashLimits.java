package orbfall.web.look;

/** Nothing flashes more than three times a second: more can bring on seizures. */
public final class FlashLimits {
    /** Ticks between the starts of two flashes. */
    public static final int SHORTEST_GAP = 21;

    /** The period of a blink. */
    public static final int BLINK_TICKS = 24;

    private FlashLimits() {}
}
