package orbfall.web.input;

/** One gamepad at one moment, as the browser reports it. */
final class PadReading {
    /** How far a trigger or a stick must go to count as a press. It is past any dead zone. */
    static final double PRESSED = 0.55;

    final int slot;
    final String id;

    /** Whether the browser knows where its buttons are. */
    final boolean isStandard;

    /** Each from -1 to 1, but for a hat switch at rest. */
    final double[] axes;

    /** Each from 0 to 1. */
    final double[] buttons;

    PadReading(int slot, String id, boolean isStandard, double[] axes, double[] buttons) {
        this.slot = slot;
        this.id = id;
        this.isStandard = isStandard;
        this.axes = axes;
        this.buttons = buttons;
    }
}
