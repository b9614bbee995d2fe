package orbfall.web.input;

import java.util.ArrayList;
import java.util.List;
import orbfall.core.json.Words;
import orbfall.web.settings.Settings;

/** The gamepad in use: of all that are plugged in, the one that was pressed last. */
public final class ActivePad {
    private final Settings settings;
    private List<ConnectedPad> connected = List.of();
    private ConnectedPad current = ConnectedPad.none();
    private Bindings bindings;
    private boolean bindsHat;

    /** Buttons that were down when the screen changed, and count for nothing until they come up. */
    private final List<String> stale = new ArrayList<>();

    ActivePad(Settings settings) {
        this.settings = settings;
        bindings = bindingsFor(current);
    }

    public Bindings bindings() {
        return bindings;
    }

    ConnectedPad current() {
        return current;
    }

    /** Takes the pads as they are now, and returns the sources that have just been pressed. */
    List<String> update(List<PadReading> readings, double nowMs) {
        List<ConnectedPad> pads = new ArrayList<>();
        List<String> pressed = List.of();
        ConnectedPad next = current;
        for (PadReading reading : readings) {
            ConnectedPad pad = padOf(reading);
            pads.add(pad);
            List<String> fresh = pad.update(reading, nowMs);
            if (!fresh.isEmpty()) {
                pressed = fresh;
                next = pad;
            }
        }
        connected = pads;
        if (!pads.isEmpty()) {
            use(pads.contains(next) ? next : pads.get(0));
        } else if (!current.isNone()) {
            use(ConnectedPad.none());
        }
        stale.removeIf(source -> current.value(source) < PadReading.PRESSED);
        return pressed;
    }

    boolean isMissingFrom(List<PadReading> readings) {
        for (PadReading reading : readings) {
            if (current.matches(reading)) {
                return false;
            }
        }
        return !current.isNone();
    }

    /** From 0 to 1. */
    double strength(Control control) {
        double strongest = 0;
        for (String source : bindings.of(control)) {
            strongest = Math.max(strongest, stale.contains(source) ? 0 : current.value(source));
        }
        return strongest;
    }

    boolean holds(Control control) {
        return strength(control) >= PadReading.PRESSED;
    }

    /** See {@link DeviceState#cancelPresses}. */
    void cancelPresses() {
        for (String source : current.held()) {
            Control control = bindings.controlOf(source);
            if (control != null && !control.isContinuous()) {
                stale.add(source);
            }
        }
    }

    private ConnectedPad padOf(PadReading reading) {
        for (ConnectedPad pad : connected) {
            if (pad.matches(reading)) {
                return pad;
            }
        }
        return new ConnectedPad(reading.slot, reading.id, reading.isStandard);
    }

    private void use(ConnectedPad pad) {
        if (pad != current || pad.hasHat() != bindsHat) {
            current = pad;
            bindsHat = pad.hasHat();
            bindings = bindingsFor(pad);
        }
    }

    /** Pads that the browser knows share one set. Any other has a set of its own. */
    private Bindings bindingsFor(ConnectedPad pad) {
        String name = pad.isStandard ? "pad" : "pad:" + pad.id;
        return new Bindings(settings, name, control -> usualSources(pad, control), pad::resolve);
    }

    private static String usualSources(ConnectedPad pad, Control control) {
        boolean isOnHat = !pad.isStandard && pad.hasHat() && Control.DIRECTIONS.contains(control);
        return isOnHat ? control.padSources + " hat-" + Words.of(control) : control.padSources;
    }
}
