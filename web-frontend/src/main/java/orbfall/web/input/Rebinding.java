package orbfall.web.input;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Binds controls, one after another, to the keys or pad buttons that are pressed next, or says why it cannot. */
public final class Rebinding {
    /** How the codes begin of keys that the browser or the system acts on, or whose release it does not report. */
    private static final List<String> RESERVED_KEYS =
            List.of("Tab", "Control", "Alt", "Meta", "CapsLock", "ContextMenu", "Unidentified");

    private final DeviceState devices;
    private final ButtonPrompts prompts;

    /** The controls that are to be bound, of which the first is waiting now. */
    private final List<Control> waiting = new ArrayList<>();

    private Runnable onChange = () -> {};
    private boolean isSettingAll;
    private String outcome = "";

    /** The pad's source that was bound last, until it is let go. One pull of a trigger can press two sources. */
    private String stillHeld = "";

    /** An end of an axis that was reached either by a push of a stick or by the release of a trigger. */
    private String doubtful = "";

    public Rebinding(DeviceState devices, ButtonPrompts prompts) {
        this.devices = devices;
        this.prompts = prompts;
    }

    public void setOnChange(Runnable listener) {
        onChange = listener;
    }

    /** Has each of these bound in turn. With none, it stops waiting. */
    public void await(List<Control> inputSystem) {
        waiting.clear();
        waiting.addAll(inputSystem);
        isSettingAll = inputSystem.size() > 1;
        stillHeld = "";
        doubtful = "";
        report("");
    }

    /** The control that is waiting now. */
    public @Nullable Control next() {
        return waiting.isEmpty() ? null : waiting.get(0);
    }

    /** What became of the last press, where the list of bindings does not show it, and what to do now. */
    public String help() {
        Control next = next();
        if (next == null) {
            return outcome + "Choose a control to change it.";
        }
        String request = outcome + "Press a key or a button for " + next.title() + ".";
        if (next == Control.PAUSE) {
            return request;
        }
        boolean hasPadPause = prompts.device() == Device.GAMEPAD && trustsPadPause();
        String key = prompts.keyName(devices.keys.of(Control.PAUSE).get(0));
        return request + " " + (hasPadPause ? prompts.of(Control.PAUSE) : key) + " cancels.";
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
            report("The browser keeps that key for itself. ");
        } else if (next() != Control.PAUSE) {
            bindOrCancel(devices.keys, code, owner == Control.PAUSE || code.equals("Escape"));
        } else if (owner != null && wouldInheritEscape(owner)) {
            report(prompts.keyName(code) + " is the only key for " + owner.title() + ". ");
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
            report("Cancelled by Pause. ");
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
        report(owner != null && isExchange ? owner.title() + " is now " + prompts.of(owner) + ". " : "");
    }

    private void report(String newOutcome) {
        outcome = newOutcome;
        onChange.run();
    }
}
