package orbfall.web.input;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import orbfall.web.settings.Settings;
import org.jspecify.annotations.Nullable;

/**
 * Keeps track of which gamepad is which. The browser tells only a pad's model and its slot, and one that is plugged in
 * again may get another slot.
 */
final class Pads {
    final List<Pad> connected = new ArrayList<>();

    private final Settings settings;
    private final Predicate<Pad> isAwaited;

    /** Those that have been unplugged, for as long as a player may come back with them. */
    private final List<Pad> unplugged = new ArrayList<>();

    /** Stands in while no pad is plugged in. */
    private final Pad none;

    private Pad latest;

    /** {@code isAwaited} says whether a pad is some player's. */
    Pads(Settings settings, Predicate<Pad> isAwaited) {
        this.settings = settings;
        this.isAwaited = isAwaited;
        none = new Pad("", /* isStandard= */ true, settings);
        latest = none;
    }

    /** Of all that are plugged in, the one that was pressed last. */
    Pad latest() {
        return latest;
    }

    /** Takes the pads as they are now, and returns those that have just been plugged in. */
    List<Pad> update(List<PadReading> readings, double nowMs) {
        List<Pad> missing = new ArrayList<>(connected);
        List<PadReading> unknown = new ArrayList<>();
        for (PadReading reading : readings) {
            Pad pad = take(missing, reading, /* needsSameSlot= */ true);
            if (pad == null) {
                unknown.add(reading);
            } else {
                pad.update(reading, nowMs);
            }
        }
        for (Pad pad : missing) {
            pad.unplug();
            connected.remove(pad);
            unplugged.add(pad);
        }
        unplugged.removeIf(pad -> !isAwaited.test(pad));
        int known = connected.size();
        plugIn(unknown, nowMs);
        followPresses();
        return connected.subList(known, connected.size());
    }

    /** Of two of one model, each goes back to the slot that it had before any goes by its model alone. */
    private void plugIn(List<PadReading> readings, double nowMs) {
        List<@Nullable Pad> inSameSlot = new ArrayList<>();
        for (PadReading reading : readings) {
            inSameSlot.add(take(unplugged, reading, /* needsSameSlot= */ true));
        }
        for (int i = 0; i < readings.size(); i++) {
            PadReading reading = readings.get(i);
            Pad pad = inSameSlot.get(i);
            pad = pad != null ? pad : take(unplugged, reading, /* needsSameSlot= */ false);
            pad = pad != null ? pad : new Pad(reading.id, reading.isStandard, settings);
            pad.update(reading, nowMs);
            connected.add(pad);
        }
    }

    private void followPresses() {
        int pressedPads = 0;
        for (Pad pad : connected) {
            pressedPads += pad.pressed.isEmpty() ? 0 : 1;
        }
        for (Pad pad : connected) {
            if (!pad.pressed.isEmpty()) {
                pad.countEcho(pressedPads > 1);
                latest = pad;
            }
        }
        if (!latest.isConnected()) {
            latest = connected.isEmpty() ? none : connected.get(0);
        }
    }

    /** Removes the pad that a reading is of from a list. */
    private static @Nullable Pad take(List<Pad> pads, PadReading reading, boolean needsSameSlot) {
        for (Pad pad : pads) {
            if (pad.id.equals(reading.id) && (pad.slot == reading.slot || !needsSameSlot)) {
                pads.remove(pad);
                return pad;
            }
        }
        return null;
    }
}
