package orbfall.web.input;

import java.util.List;
import orbfall.core.input.Input;
import orbfall.web.settings.Option;
import orbfall.web.settings.Settings;
import org.joml.Vector2d;

/** What is held on the keyboard, the pad and the touch screen, and the one input a tick that they make together. */
public final class DeviceState {
    /** The tilt at which a stick is at full speed, at the usual sensitivity: worn ones no longer reach their rim. */
    private static final double FULL_TILT = 0.9;

    /** A finger does not drift as a worn stick does, but it does roll. */
    private static final double TOUCH_DEAD_ZONE = 0.12;

    public final Bindings keys;
    public final ActivePad pad;

    final Settings settings;

    private final HeldButtons<String> keysDown = new HeldButtons<>();
    private final HeldButtons<Control> touched = new HeldButtons<>();
    private final Vector2d thumb = new Vector2d();
    private final Vector2d stick = new Vector2d();
    private final Vector2d move = new Vector2d();
    private Device lastUsed;
    private boolean wasShieldDown;
    private boolean keepsShieldUp;

    public DeviceState(Settings settings, Device first) {
        this.settings = settings;
        keys = new Bindings(settings, "keys", control -> control.keys, code -> code);
        pad = new ActivePad(settings);
        lastUsed = first;
    }

    public Device lastUsed() {
        return lastUsed;
    }

    public void noteUse(Device device) {
        lastUsed = device;
    }

    public void pressKey(String code) {
        keysDown.press(code);
    }

    public void releaseKey(String code) {
        keysDown.release(code);
    }

    public void releaseKeys() {
        keysDown.releaseIf(code -> true);
    }

    public void touch(Control control) {
        touched.press(control);
    }

    public void lift(Control control) {
        touched.release(control);
    }

    /** The touch stick: east and south, at full tilt at a length of 1. */
    public void tilt(double x, double z) {
        thumb.set(x, z);
    }

    /** Whether the pad that is being played with is missing from these. */
    boolean hasLostPad(List<PadReading> pads) {
        return lastUsed == Device.GAMEPAD && pad.isMissingFrom(pads);
    }

    /** Takes the pads as they are now, and returns the sources that have just been pressed. */
    List<String> readPads(List<PadReading> pads, double nowMs) {
        List<String> pressed = pad.update(pads, nowMs);
        lastUsed = pressed.isEmpty() ? lastUsed : Device.GAMEPAD;
        return pressed;
    }

    public boolean isHeldOnPad(Control control) {
        return pad.holds(control);
    }

    /**
     * Call when the screen changes, so that a press on one does nothing on the next. The directions and the shield go on
     * following the hand, but a shield that a tap has kept up is lowered.
     */
    void cancelPresses() {
        keysDown.releaseIf(code -> {
            Control control = keys.controlOf(code);
            return control == null || !control.isContinuous();
        });
        touched.releaseIf(control -> !control.isContinuous());
        keysDown.forgetTaps();
        touched.forgetTaps();
        pad.cancelPresses();
        wasShieldDown = isDown(Control.SHIELD);
        lowerShield();
    }

    /** Whether a tap has raised the shield, and none has lowered it yet. */
    boolean keepsShieldUp() {
        return keepsShieldUp;
    }

    void lowerShield() {
        keepsShieldUp = false;
    }

    /** The input for the next tick. */
    public Input poll() {
        move.set(key(Control.RIGHT) - key(Control.LEFT), key(Control.DOWN) - key(Control.UP));
        stick.set(
                pad.strength(Control.RIGHT) - pad.strength(Control.LEFT),
                pad.strength(Control.DOWN) - pad.strength(Control.UP));
        addStick(stick, settings.share(Option.DEAD_ZONE));
        addStick(thumb, TOUCH_DEAD_ZONE);
        Input input = Input.move(move.x, move.y);
        for (Control control : Control.ALL) {
            boolean isDown = isDown(control);
            if (control.button != null && (control == Control.SHIELD ? shields(isDown) : isDown)) {
                input = input.with(control.button);
            }
        }
        keysDown.forgetTaps();
        touched.forgetTaps();
        return input;
    }

    /** The dead zone is round, so that no direction snaps to an axis, and speed rises from nothing at its edge. */
    private void addStick(Vector2d tilt, double deadZone) {
        double length = tilt.length();
        if (length > deadZone) {
            double speed = (length - deadZone) / (FULL_TILT - deadZone) * settings.share(Option.SENSITIVITY);
            move.fma((length >= FULL_TILT ? 1 : speed) / length, tilt);
        }
    }

    private boolean shields(boolean isDown) {
        keepsShieldUp = settings.isOn(Option.TOGGLE_SHIELD) && keepsShieldUp != (isDown && !wasShieldDown);
        wasShieldDown = isDown;
        return settings.isOn(Option.TOGGLE_SHIELD) ? keepsShieldUp : isDown;
    }

    private boolean isDown(Control control) {
        return key(control) == 1 || pad.holds(control) || touched.has(control);
    }

    private int key(Control control) {
        for (String code : keys.of(control)) {
            if (keysDown.has(code)) {
                return 1;
            }
        }
        return 0;
    }
}
