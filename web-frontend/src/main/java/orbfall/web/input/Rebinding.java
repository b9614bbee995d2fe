package orbfall.web.input;

import java.util.ArrayList;
import java.util.List;
import orbfall.core.json.Json;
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

    private Runnable onChange = () -> {};
    private boolean isSettingAll;
    private Outcome outcome = NO_OUTCOME;

    /** The pad's source that was bound last, until it is let go. One pull of a trigger can press two sources. */
    private String stillHeld = "";

    /** An end of an axis that was reached either by a push of a stick or by the release of a trigger. */
    private String doubtful = "";

    public Rebinding(DeviceState devices) {
        this.devices = devices;
    }

    public void setOnChange(Runnable listener) {
        onChange = listener;
    }

    /** Has each of these bound in turn. With none, it stops waiting. */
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

    /** Gives every control its usual keys and buttons. */
    public void reset() {
        devices.keys.reset();
        devices.pad.bindings().reset();
        await(List.of());
    }

    /** As {@code Rebinding} in {@code ui/screens/status.d.ts}. */
    public Json toJson() {
        return Json.object()
                .putWord("waiting", next())
                .put("outcome", outcome.message)
                .putWord("control", outcome.control)
                .put("key", outcome.key)
                .put("cancelsByPad", devices.lastUsed() == Device.GAMEPAD && trustsPadPause());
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
    void offerKey(String code) {
        Control owner = devices.keys.controlOf(code);
        if (isReserved(code)) {
            report(new Outcome("controls.reserved", null, ""));
        } else if (next() != Control.PAUSE) {
            bindOrCancel(devices.keys, code, owner == Control.PAUSE || code.equals("Escape"));
        } else if (owner != null && wouldInheritEscape(owner)) {
            report(new Outcome("controls.only_key", owner, code));
        } else {
            bind(devices.keys, code);
        }
    }

    /** Call on every frame while a control is waiting, with the pad's sources that have just been pressed. */
    void offerPad(List<String> pressed) {
        ConnectedPad pad = devices.pad.current();
        if (pad.value(stillHeld) >= PadReading.PRESSED) {
            return;
        }
        stillHeld = "";
        String source = deliberatePress(pad, pressed);
        if (source != null) {
            stillHeld = source;
            doubtful = "";
            Bindings bindings = devices.pad.bindings();
            boolean isPause = bindings.controlOf(source) == Control.PAUSE && trustsPadPause();
            bindOrCancel(bindings, source, isPause && next() != Control.PAUSE);
        }
    }

    /** A stick shows itself by springing back to its centre, where a trigger would stay at its end. */
    private @Nullable String deliberatePress(ConnectedPad pad, List<String> pressed) {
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
    private boolean trustsPadPause() {
        String pause = devices.pad.bindings().of(Control.PAUSE).get(0);
        return devices.pad.current().isStandard || !isSettingAll || !pause.equals(Control.PAUSE.padSources);
    }

    /** Escape leaves menus and full screen, so no exchange may hand it to another control. */
    private boolean wouldInheritEscape(Control owner) {
        return owner != Control.PAUSE
                && devices.keys.of(owner).size() == 1
                && devices.keys.of(Control.PAUSE).get(0).equals("Escape");
    }

    private void bindOrCancel(Bindings bindings, String source, boolean isPause) {
        if (isPause) {
            waiting.clear();
            report(new Outcome("controls.cancelled", null, ""));
        } else {
            bind(bindings, source);
        }
    }

    private void bind(Bindings bindings, String source) {
        Control control = waiting.remove(0);
        Control owner = bindings.controlOf(source);
        boolean isExchange =
                owner != null && owner != control && bindings.of(owner).size() == 1;
        bindings.rebind(control, source);
        report(isExchange ? new Outcome("controls.exchanged", owner, "") : NO_OUTCOME);
    }

    private void report(Outcome newOutcome) {
        outcome = newOutcome;
        onChange.run();
    }
}
