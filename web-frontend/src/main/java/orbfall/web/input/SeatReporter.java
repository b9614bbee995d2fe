package orbfall.web.input;

import orbfall.core.json.Json;
import orbfall.web.page.ChangeDetector;
import orbfall.web.page.ControlNames;
import org.jspecify.annotations.Nullable;

/** Tells the page who plays with what and who is asked to join, as the JSON that {@code ui/seating.d.ts} describes. */
final class SeatReporter {
    private final DeviceState devices;
    private final Seats seats;
    private final Joining joining;
    private final Invitations invitations;
    private final ControlNames names;
    private final ChangeDetector seating = new ChangeDetector();
    private final ChangeDetector pads = new ChangeDetector();
    private final ChangeDetector invitation = new ChangeDetector();
    private final ChangeDetector holder = new ChangeDetector();

    SeatReporter(DeviceState devices, Joining joining, ControlNames names) {
        this.devices = devices;
        this.joining = joining;
        this.names = names;
        seats = devices.seats;
        invitations = joining.invitations;
    }

    /** Call on every frame. */
    void update(boolean isInMenu) {
        Controller shared = isInMenu || seats.isAlone() ? devices.lastUsed : sharedInPlay();
        boolean hasChanged = seating.changes(shared, seats.revision(), devices.settings.revision());
        hasChanged |= pads.changes(devices.pads.latest().bindings(), devices.pads.connected.size(), 0);
        hasChanged |=
                invitation.changes(invitations.invited(), joining.isOpen() ? 1 : 0, invitations.hasPlayed() ? 1 : 0);
        hasChanged |= holder.changes(joining.holder());
        if (hasChanged) {
            names.update(toJson(shared).toString());
        }
    }

    /** What is said to everyone names one player's buttons, and must not change with every press. */
    private Controller sharedInPlay() {
        for (Seat seat : seats.playing) {
            Controller controller = seat.controller;
            if (controller != null && controller.device != Device.TOUCH) {
                return controller;
            }
        }
        return devices.lastUsed;
    }

    private Json toJson(Controller shared) {
        boolean hasTouch = seats.isAlone() ? shared == devices.touch : seats.seatOf(devices.touch) != null;
        Controller held = joining.holder();
        return Json.object()
                .put("shared", shared.toJson())
                .put("seats", Json.list(seats.all, this::seatJson))
                .put("hasTouch", hasTouch)
                .put("isOpen", joining.isOpen())
                .put("hasPlayed", invitations.hasPlayed())
                .put("nextSeat", index(seats.next()))
                .put("invited", json(invitations.invited()))
                .put("sparePad", json(sparePad()))
                .put("isHolding", held != null)
                .put("leavingSeat", index(held == null ? null : seats.seatOf(held)));
    }

    private Json seatJson(Seat seat) {
        return Json.object()
                .put("isPlaying", seat.isPlaying)
                .put("controller", json(seats.controllerOf(seat)))
                .put("isCutOff", seat.isPlaying && !seats.isAlone() && seat.isCutOff());
    }

    private @Nullable Pad sparePad() {
        for (Pad pad : devices.pads.connected) {
            if (seats.seatOf(pad) == null) {
                return pad;
            }
        }
        return null;
    }

    private static Json json(@Nullable Controller controller) {
        return controller == null ? Json.nothing() : controller.toJson();
    }

    private static Json index(@Nullable Seat seat) {
        return seat == null ? Json.nothing() : Json.of(seat.index);
    }
}
