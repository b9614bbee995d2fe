package orbfall.web.input;

import orbfall.core.json.Json;

/** What one player plays with: a pad, the touch screen, or the keyboard or a side of it. */
abstract class Controller {
    static final int LONG_AGO = Integer.MIN_VALUE / 2;

    final Device device;

    /** The tick of play at which it was last held. */
    int usedAt = LONG_AGO;

    /** The tick of play at which it was last plugged in or pressed while nobody had it. */
    int noticedAt = LONG_AGO;

    Controller(Device device) {
        this.device = device;
    }

    /** From 0 to 1. */
    abstract double strength(Control control);

    /** As {@code ControllerNames} in {@code ui/seating.d.ts}. */
    abstract Json toJson();

    boolean isConnected() {
        return true;
    }

    final boolean holds(Control control) {
        return strength(control) >= PadReading.PRESSED;
    }

    final boolean isSteering() {
        return holds(Control.UP) || holds(Control.LEFT) || holds(Control.DOWN) || holds(Control.RIGHT);
    }

    /** Whether it is moving a player, or holding one of their buttons. */
    final boolean isPlaying() {
        for (Control control : Control.ALL) {
            if (control.button != null && holds(control)) {
                return true;
            }
        }
        return isSteering();
    }
}
