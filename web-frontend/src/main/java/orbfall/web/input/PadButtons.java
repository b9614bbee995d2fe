package orbfall.web.input;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Hands the pads' presses to whatever is waiting for them: a rebinding, a join or a menu. Any pad works the menus. */
final class PadButtons {
    // Milliseconds before a held direction starts to repeat in a menu, and between repeats.
    private static final double REPEAT_DELAY = 400;
    private static final double REPEAT_GAP = 130;

    private final DeviceState devices;
    private final Rebinding rebinding;
    private final Joining joining;
    private final InputHandler handler;

    /** The models that the player has been told are unknown. */
    private final List<String> warnedOf = new ArrayList<>();

    /** The commands of this frame. Two pads that pause together must not resume as well. */
    private final List<MenuCommand> obeyed = new ArrayList<>();

    private @Nullable Control repeating;
    private double repeatsAt;

    PadButtons(DeviceState devices, Rebinding rebinding, Joining joining, InputHandler handler) {
        this.devices = devices;
        this.rebinding = rebinding;
        this.joining = joining;
        this.handler = handler;
    }

    /** Call on every frame with the pads as they are. */
    void update(List<PadReading> readings, double nowMs) {
        List<Pad> inUse = padsInUse();
        List<Pad> plugged = devices.readPads(readings, nowMs);
        if (inUse.removeIf(pad -> !pad.isConnected())) {
            handler.padLost();
        }
        boolean isRebinding = rebinding.next() != null;
        obeyed.clear();
        for (Pad pad : devices.pads.connected) {
            if (!pad.pressed.isEmpty()) {
                warnIfUnknown(pad);
                if (!isRebinding) {
                    pad.pressed.forEach(source -> press(pad, source, nowMs));
                }
                joining.invitations.notice(pad);
            }
        }
        for (Pad pad : plugged) {
            // Wheels, pedals and headsets show as pads that the browser does not know.
            if (pad.isStandard) {
                joining.invitations.notice(pad);
            }
        }
        if (isRebinding) {
            repeating = null;
            rebinding.offerPads();
        }
        repeat(nowMs);
    }

    private List<Pad> padsInUse() {
        Seats seats = devices.seats;
        List<Pad> pads = new ArrayList<>(devices.pads.connected);
        pads.removeIf(pad -> seats.isAlone() ? pad != devices.lastUsed : seats.seatOf(pad) == null);
        return pads;
    }

    private void warnIfUnknown(Pad pad) {
        if (!pad.isStandard && !warnedOf.contains(pad.id)) {
            warnedOf.add(pad.id);
            handler.padUnknown();
        }
    }

    private void press(Pad pad, String source, double nowMs) {
        Control control = pad.bindings().controlOf(source);
        MenuCommand command = control == null ? null : MenuCommand.of(control);
        if (control == null || command == null) {
            return;
        }
        if (control == Control.PAUSE && joining.pressPause(pad, () -> pad.isDown(source))) {
            return;
        }
        if ((handler.isInMenu() || control.button == null) && !obeyed.contains(command)) {
            obeyed.add(command);
            if (handler.isInMenu()) {
                joining.noteMenuUse(pad);
            }
            handler.obey(command);
        }
        repeating = Control.DIRECTIONS.contains(control) ? control : null;
        repeatsAt = nowMs + REPEAT_DELAY;
    }

    private void repeat(double nowMs) {
        Control held = repeating;
        if (held == null || !devices.pads.latest().holds(held) || !handler.isInMenu()) {
            repeating = null;
        } else if (nowMs >= repeatsAt) {
            repeatsAt = nowMs + REPEAT_GAP;
            handler.obey(requireNonNull(MenuCommand.of(held)));
        }
    }
}
