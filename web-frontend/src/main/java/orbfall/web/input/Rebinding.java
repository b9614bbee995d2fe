package orbfall.web.input;

import java.util.ArrayList;
import java.util.List;
import orbfall.core.json.Json;
import orbfall.core.json.Words;
import orbfall.core.loading.OnDemand;
import orbfall.core.loading.Part;
import org.jspecify.annotations.Nullable;

/** Binds controls, one after another, to the keys or pad buttons that are pressed next, or says why it cannot. */
public final class Rebinding {
    /** How the codes begin of keys that the browser or the system acts on, or whose release it does not report. */
    private static final List<String> RESERVED_KEYS =
            List.of("Tab", "Control", "Alt", "Meta", "CapsLock", "ContextMenu", "Unidentified");

    /**
     * What became of the last press, where the list of bindings does not show it.
     *
     * @param message a key of the string table, which may speak of the control and of a key's code
     */
    private record Outcome(
            @Nullable String message, @Nullable Control control, String key) {}

    private static final Outcome NO_OUTCOME = new Outcome(null, null, "");

    private final DeviceState devices;

    /** The controls that are to be bound, of which the first is waiting now. */
    private final List<Control> waiting = new ArrayList<>();

    /** Whose controls these are, in company. */
    private Seat chosen;

    private Runnable onChange = () -> {};
    private boolean isSettingAll;
    private Outcome outcome = NO_OUTCOME;

    /** The pad's source that was bound last, until it is let go. One pull of a trigger can press two sources. */
    private String stillHeld = "";

    /** An end of an axis that was reached either by a push of a stick or by the release of a trigger. */
    private String doubtful = "";

    public Rebinding(DeviceState devices) {
        this.devices = devices;
        chosen = devices.seats.first();
    }

    public void setOnChange(Runnable listener) {
        onChange = listener;
    }

    /** Stops waiting, and turns to the controls of whoever pressed something last. */
    public void stop() {
        choose(devices.seats.seatOrFirst(devices.lastUsed).index);
    }

    /** Stops waiting, and turns to a player's controls. */
    public void choose(int seat) {
        chosen = devices.seats.all.get(seat);
        for (Seat other : devices.seats.playing) {
            chosen = keys() == null && pad() == null ? other : chosen;
        }
        await(List.of());
    }

    /** {@code unused} names the controls that the game lacks, parted by spaces. */
    @OnDemand(Part.REST)
    public void awaitAllBut(String unused) {
        List<Control> controls = new ArrayList<>();
        for (Control control : Control.offered(devices.settings)) {
            if (!Words.split(unused, " ").contains(Words.of(control))) {
                controls.add(control);
            }
        }
        await(controls);
    }

    /** Has each of these bound in turn. */
    public void await(List<Control> controls) {
        waiting.clear();
        waiting.addAll(controls);
        isSettingAll = controls.size() > 1;
        stillHeld = "";
        doubtful = "";
        report(NO_OUTCOME);
    }

    /** The control that is waiting now. */
    public @Nullable Control next() {
        return waiting.isEmpty() ? null : waiting.get(0);
    }

    /** Gives the player's controls their usual keys and buttons. */
    @OnDemand(Part.REST)
    public void reset() {
        Pad pad = pad();
        if (pad != null) {
            pad.bindings().reset();
        }
        if (keys() != null) {
            devices.keyboard.reset();
        }
        await(List.of());
    }

    /** As {@code Rebinding} in {@code ui/screens/status.d.ts}. */
    public Json toJson() {
        KeyGroup keys = keys();
        Pad pad = pad();
        return Json.object()
                .put("seat", chosen.index)
                .put("keys", keys == null ? Json.nothing() : keys.toJson())
                .put("pad", pad == null ? Json.nothing() : pad.toJson())
                .putWord("waiting", next())
                .put("outcome", outcome.message)
                .putWord("control", outcome.control)
                .put("key", outcome.key)
                .put("cancelsByPad", pad != null && (keys == null || devices.lastUsed == pad) && trustsPause(pad));
    }

    /** Whether a key would be refused, and should be left to the browser. */
    static boolean isReserved(String code) {
        for (String reserved : RESERVED_KEYS) {
            if (code.startsWith(reserved)) {
                return true;
            }
        }
        return code.isEmpty();
    }

    /** Call when a key goes down while a control is waiting. */
    @OnDemand(Part.REST)
    void offerKey(String code) {
        KeyGroup keys = keys();
        if (keys == null) {
            if (code.equals("Escape")) {
                cancel();
            }
            return;
        }
        Control owner = keys.bindings.controlOf(code);
        boolean cancels = code.equals("Escape") ? !mayBindEscape(keys) : owner == Control.PAUSE && next() != owner;
        if (isReserved(code)) {
            report(new Outcome("controls.reserved", null, ""));
        } else if (cancels) {
            cancel();
        } else if (devices.keyboard.isOtherSides(code, keys)) {
            report(new Outcome("controls.other_side", null, code));
        } else if (next() == Control.PAUSE && owner != null && wouldInheritEscape(keys.bindings, owner)) {
            report(new Outcome("controls.only_key", owner, code));
        } else {
            bind(keys.bindings, code);
        }
    }

    /** Call on every frame while a control is waiting. Another player's pad can only cancel. */
    @OnDemand(Part.REST)
    void offerPads() {
        Pad own = pad();
        for (Pad pad : devices.pads.connected) {
            if (pad == own) {
                offer(pad);
            } else if (pad.pressed.contains(pad.bindings().of(Control.PAUSE).get(0)) && !pad.isEcho()) {
                cancel();
            }
        }
    }

    /** Null for a player in company who has none. */
    private @Nullable KeyGroup keys() {
        Controller own = devices.seats.isAlone() ? devices.keyboard.first : devices.seats.controllerOf(chosen);
        return own instanceof KeyGroup keys ? keys : null;
    }

    private @Nullable Pad pad() {
        Controller own = devices.seats.isAlone() ? devices.pads.latest() : devices.seats.controllerOf(chosen);
        return own instanceof Pad pad ? pad : null;
    }

    private void offer(Pad pad) {
        if (next() == null || pad.isDown(stillHeld)) {
            return;
        }
        stillHeld = "";
        String source = deliberatePress(pad.sources, pad.pressed);
        if (source == null) {
            return;
        }
        stillHeld = source;
        doubtful = "";
        if (pad.bindings().controlOf(source) == Control.PAUSE && trustsPause(pad) && next() != Control.PAUSE) {
            cancel();
        } else {
            bind(pad.bindings(), source);
        }
    }

    /** A stick shows itself by springing back to its centre, where a trigger would stay at its end. */
    private @Nullable String deliberatePress(PadSources pad, List<String> pressed) {
        for (String source : pressed) {
            PadAxis axis = pad.axisOf(source);
            if (axis == null || !axis.mayRestAt(source)) {
                return source;
            }
            doubtful = source;
        }
        PadAxis axis = pad.axisOf(doubtful);
        return axis != null && axis.hasSettledAtCentre() ? axis.resolve(doubtful) : null;
    }

    /** On an unknown pad the usual Pause is only a guess, and must not stop the player from setting all its buttons. */
    private boolean trustsPause(Pad pad) {
        String pause = pad.bindings().of(Control.PAUSE).get(0);
        return pad.isStandard || !isSettingAll || !pause.equals(Control.PAUSE.padSources);
    }

    /** Escape leaves menus and full screen, so it is nothing but Pause, and never the right side's. */
    private boolean mayBindEscape(KeyGroup keys) {
        return next() == Control.PAUSE && keys == devices.keyboard.first;
    }

    /** Nor may an exchange hand Escape to another control. */
    private static boolean wouldInheritEscape(Bindings keys, Control owner) {
        return owner != Control.PAUSE
                && keys.of(owner).size() == 1
                && keys.of(Control.PAUSE).get(0).equals("Escape");
    }

    private void cancel() {
        waiting.clear();
        report(new Outcome("controls.cancelled", null, ""));
    }

    private void bind(Bindings bindings, String source) {
        Control control = waiting.remove(0);
        Control owner = bindings.controlOf(source);
        boolean isExchange = owner != null
                && owner != control
                && bindings.of(owner).size() == 1
                && Control.offered(devices.settings).contains(owner);
        bindings.rebind(control, source);
        report(isExchange ? new Outcome("controls.exchanged", owner, "") : NO_OUTCOME);
    }

    private void report(Outcome newOutcome) {
        outcome = newOutcome;
        onChange.run();
    }
}
