package orbfall.web.input;

import java.util.ArrayList;
import java.util.List;
import orbfall.core.input.Input;
import orbfall.web.settings.Option;
import orbfall.web.settings.Settings;
import org.joml.Vector2d;

/** What is held on the keyboard, the pads and the touch screen, and the input that it makes for each seat. */
public final class DeviceState {
    /** The tilt at which a stick is at full speed, at the usual sensitivity: worn ones no longer reach their rim. */
    private static final double FULL_TILT = 0.9;

    /** A finger does not drift as a worn stick does, but it does roll. */
    private static final double TOUCH_DEAD_ZONE = 0.12;

    final Settings settings;
    final Keyboard keyboard;
    final TouchScreen touch = new TouchScreen();
    final Pads pads;
    final Seats seats;

    Controller lastUsed;

    private final Vector2d stick = new Vector2d();
    private final Vector2d move = new Vector2d();

    public DeviceState(Settings settings, boolean isTouchScreen) {
        this.settings = settings;
        keyboard = new Keyboard(settings);
        seats = new Seats(keyboard);
        pads = new Pads(settings, seats::remembers);
        lastUsed = isTouchScreen ? touch : keyboard.first;
    }

    /** All that could be played with now. */
    List<Controller> controllers() {
        List<Controller> controllers = new ArrayList<>(List.of(keyboard.first, touch));
        controllers.addAll(pads.connected);
        if (seats.seatOf(keyboard.second) != null) {
            controllers.add(keyboard.second);
        }
        return controllers;
    }

    /** Takes the pads as they are now, and returns those that have just been plugged in. */
    List<Pad> readPads(List<PadReading> readings, double nowMs) {
        List<Pad> plugged = pads.update(readings, nowMs);
        Pad latest = pads.latest();
        lastUsed = latest.pressed.isEmpty() ? lastUsed : latest;
        followSeats();
        return plugged;
    }

    /** Gives each pad the bindings of its seat, and a spare one those of the first player. */
    void followSeats() {
        if (lastUsed == keyboard.second && seats.seatOf(lastUsed) == null) {
            lastUsed = keyboard.first;
        }
        pads.latest().useBindingsOf(seats.first().index);
        for (Pad pad : pads.connected) {
            pad.useBindingsOf(seats.seatOrFirst(pad).index);
        }
    }

    /**
     * Call when the screen changes, so that a press on one does nothing on the next. The directions and the shield go on
     * following the hand, but a shield that a tap has kept up is lowered.
     */
    void cancelPresses() {
        keyboard.cancelPresses();
        touch.buttons.releaseIf(control -> !control.isContinuous());
        pads.connected.forEach(Pad::cancelPresses);
        forgetTaps();
        seats.all.forEach(this::lowerShield);
    }

    void lowerShield(Seat seat) {
        seat.shield.lower(holds(seat, Control.SHIELD));
    }

    /** A seat's input for the next tick. Call {@link #forgetTaps} once every seat has had its own. */
    Input poll(Seat seat) {
        move.zero();
        for (Controller controller : controllersOf(seat)) {
            addStick(controller);
        }
        Input input = Input.move(move.x, move.y);
        for (Control control : Control.ALL) {
            boolean isDown = holds(seat, control);
            if (control == Control.SHIELD) {
                isDown = seat.shield.follow(isDown, settings.isOn(Option.TOGGLE_SHIELD));
            }
            input = isDown && control.button != null ? input.with(control.button) : input;
        }
        return input;
    }

    void forgetTaps() {
        keyboard.keysDown.forgetTaps();
        touch.buttons.forgetTaps();
    }

    boolean holds(Seat seat, Control control) {
        for (Controller controller : controllersOf(seat)) {
            if (controller.holds(control)) {
                return true;
            }
        }
        // A click or a tap on a line of dialogue turns its page, even if nobody plays by touch.
        return seat == seats.first() && seats.seatOf(touch) == null && touch.buttons.has(control);
    }

    private List<Controller> controllersOf(Seat seat) {
        if (seat.isPlaying && seats.isAlone()) {
            return List.of(keyboard.first, touch, pads.latest());
        }
        Controller own = seats.controllerOf(seat);
        return own == null ? List.of() : List.of(own);
    }

    /** The dead zone is round, so that no direction snaps to an axis, and speed rises from nothing at its edge. */
    private void addStick(Controller controller) {
        stick.set(
                controller.strength(Control.RIGHT) - controller.strength(Control.LEFT),
                controller.strength(Control.DOWN) - controller.strength(Control.UP));
        double deadZone = controller == touch ? TOUCH_DEAD_ZONE : settings.share(Option.DEAD_ZONE);
        double length = stick.length();
        if (length > deadZone) {
            double speed = (length - deadZone) / (FULL_TILT - deadZone) * settings.share(Option.SENSITIVITY);
            move.fma((length >= FULL_TILT ? 1 : speed) / length, stick);
        }
    }
}
