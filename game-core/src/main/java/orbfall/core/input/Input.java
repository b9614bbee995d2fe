package orbfall.core.input;

import orbfall.core.math.Scalars;

/**
 * The stick and the buttons for one tick. The stick is quantised before any rule sees it, so a replay holds exactly
 * what was played.
 *
 * @param stickX eastward, from -100 to 100
 * @param stickZ southward, from -100 to 100
 * @param buttons a bit for each held button
 */
public record Input(int stickX, int stickZ, int buttons) {
    /** Hands off the controls. */
    public static final Input NONE = new Input(0, 0, 0);

    /** Of the stick, along one axis. */
    public static final int FULL_TILT = 100;

    /** A bit for every button. */
    public static final int ALL_BUTTONS = (1 << Button.values().length) - 1;

    public Input {
        buttons &= ALL_BUTTONS;
        stickX = Scalars.clamp(stickX, -FULL_TILT, FULL_TILT);
        stickZ = Scalars.clamp(stickZ, -FULL_TILT, FULL_TILT);
    }

    /** Moves east by x and south by z. A length of 1 is full speed, and more is no faster. */
    public static Input move(double x, double z) {
        double scale = FULL_TILT / Math.max(1, Scalars.length(x, z));
        return new Input(Scalars.round(x * scale), Scalars.round(z * scale), 0);
    }

    /** This input with a button held as well. */
    public Input with(Button button) {
        return new Input(stickX, stickZ, buttons | button.bit);
    }

    public boolean isNone() {
        return stickX == 0 && stickZ == 0 && buttons == 0;
    }

    public boolean holds(Button button) {
        return (buttons & button.bit) != 0;
    }

    /** Eastward, from -1 to 1. */
    public double moveX() {
        return stickX / tilt();
    }

    /** Southward, from -1 to 1. */
    public double moveZ() {
        return stickZ / tilt();
    }

    private double tilt() {
        return Math.max(FULL_TILT, Scalars.length(stickX, stickZ));
    }
}
