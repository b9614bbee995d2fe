package orbfall.web.input;

import orbfall.core.input.Button;
import orbfall.core.input.Input;

/** Tells when the player is holding Jump or Use to hurry a scene. The rules run the same ticks, only more in a frame. */
final class FastForward {
    /** Ticks for each one of usual play. */
    static final int SPEED = 4;

    /** A press that is shorter than this was meant for the fight, or for a line. */
    private static final int HOLD_TICKS = 15;

    private int ticksHeld;

    /** Call for each tick. {@code canHurry} is for a scene in which no line is waiting to be read. */
    void tick(Input input, boolean canHurry) {
        boolean isHeld = input.holds(Button.JUMP) || input.holds(Button.USE);
        ticksHeld = canHurry && isHeld ? ticksHeld + 1 : 0;
    }

    boolean isOn() {
        return ticksHeld >= HOLD_TICKS;
    }
}
