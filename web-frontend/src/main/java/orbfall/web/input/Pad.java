package orbfall.web.input;

import java.util.ArrayList;
import java.util.List;
import orbfall.web.settings.Settings;

/** The gamepad in use: of all that are plugged in, the one that was pressed last. */
public final class Pad {
    /** How far a trigger or a stick must go to count as a press. It is past any dead zone. */
    private static final double PRESSED = 0.55;

    private final Settings settings;
    private List<PadReading> readings = List.of();
    private PadReading current = PadReading.NONE;
    private Bindings bindings;

    /** Buttons that were down when input was last released, and count for nothing until they come up. */
    private final List<String> stale = new ArrayList<>();

    Pad(Settings settings) {
        this.settings = settings;
        bindings = bindingsFor(current);
    }

    public Bindings bindings() {
        return bindings;
    }

    public PadReading reading() {
        return current;
    }

    /** Takes the pads as they are now, and returns the sources that have just been pressed. */
    List<String> update(List<PadReading> now) {
        List<String> pressed = new ArrayList<>();
        PadReading next = find(now, current.slot());
        for (PadReading reading : now) {
            List<String> fresh = newlyPressed(find(readings, reading.slot()), reading);
            if (!fresh.isEmpty()) {
                pressed = fresh;
                next = reading;
            }
        }
        if (next.isNone() && !now.isEmpty()) {
            next = now.get(0);
        }
        if (!next.id().equals(current.id())) {
            bindings = bindingsFor(next);
        }
        readings = now;
        current = next;
        stale.removeIf(source -> value(current, source) < PRESSED);
        return pressed;
    }

    boolean isAmong(List<PadReading> now) {
        return current.isNone() || !find(now, current.slot()).isNone();
    }

    /** From 0 to 1. */
    double strength(Control control) {
        double strongest = 0;
        for (String source : bindings.of(control)) {
            strongest = Math.max(strongest, stale.contains(source) ? 0 : value(current, source));
        }
        return strongest;
    }

    boolean holds(Control control) {
        return strength(control) >= PRESSED;
    }

    /** The stick is left alone: the thumb that is on it means to go on. */
    void releaseAll() {
        for (String source : current.sources().keySet()) {
            Control control = bindings.controlOf(source);
            if (control != null && control.button != null) {
                stale.add(source);
            }
        }
    }

    /** Pads that the browser knows share one set. Any other has a set of its own. */
    private Bindings bindingsFor(PadReading pad) {
        return new Bindings(settings, pad.isStandard() ? "pad" : "pad:" + pad.id(), control -> control.padSources);
    }

    private static List<String> newlyPressed(PadReading before, PadReading now) {
        List<String> pressed = new ArrayList<>();
        for (String source : now.sources().keySet()) {
            // An unknown pad's triggers may rest at one end of an axis, which is no press.
            boolean mayBeAtRest = before.isNone() && !now.isStandard() && source.startsWith("a");
            if (value(now, source) >= PRESSED && value(before, source) < PRESSED && !mayBeAtRest) {
                pressed.add(source);
            }
        }
        return pressed;
    }

    private static double value(PadReading reading, String source) {
        return reading.sources().getOrDefault(source, 0.0);
    }

    private static PadReading find(List<PadReading> readings, int slot) {
        for (PadReading reading : readings) {
            if (reading.slot() == slot) {
                return reading;
            }
        }
        return PadReading.NONE;
    }
}
