package orbfall.web.input;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import orbfall.web.page.Page;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.core.JSArray;
import org.teavm.jso.dom.html.HTMLElement;
import org.teavm.jso.gamepad.Gamepad;

/** Reads the browser's gamepads, which send no events and have to be asked. */
public final class PadInput {
    // Milliseconds before a held direction starts to repeat in a menu, and between repeats.
    private static final double REPEAT_DELAY = 400;
    private static final double REPEAT_GAP = 130;

    private final HTMLElement element;
    private final DeviceState devices;
    private final Rebinding rebinding;
    private final InputHandler handler;
    private @Nullable Control repeating;
    private double repeatsAt;
    private String lastId = "";

    public PadInput(HTMLElement element, DeviceState devices, Rebinding rebinding, InputHandler handler) {
        this.element = element;
        this.devices = devices;
        this.rebinding = rebinding;
        this.handler = handler;
    }

    public void read(double nowMs) {
        boolean isOurs = hasThePads(element);
        List<PadReading> pads = isOurs ? readings() : List.of();
        if (isOurs && devices.hasLostPad(pads)) {
            handler.padLost();
        }
        List<String> pressed = devices.readPads(pads, nowMs);
        if (!pressed.isEmpty()) {
            noteUse();
        }
        if (rebinding.next() == null) {
            pressed.forEach(source -> press(source, nowMs));
        } else {
            repeating = null;
            rebinding.offerPad(pressed);
        }
        Control held = repeating;
        if (held == null || !devices.isHeldOnPad(held) || !handler.isInMenu()) {
            repeating = null;
        } else if (nowMs >= repeatsAt) {
            repeatsAt = nowMs + REPEAT_GAP;
            handler.obey(requireNonNull(MenuCommand.of(held)));
        }
    }

    private void noteUse() {
        handler.gestured();
        // A game that is played without the focus would not hear that the player has turned to something else.
        if (!Page.holdsFocus(element)) {
            Page.focus(element);
        }
        ConnectedPad pad = devices.pad.current();
        if (!pad.isStandard && !pad.id.equals(lastId)) {
            handler.padUnknown();
        }
        lastId = pad.id;
    }

    private void press(String source, double nowMs) {
        Control control = devices.pad.bindings().controlOf(source);
        MenuCommand command = control == null ? null : MenuCommand.of(control);
        if (control == null || command == null) {
            return;
        }
        if (handler.isInMenu() || control.button == null) {
            handler.obey(command);
        }
        repeating = Control.DIRECTIONS.contains(control) ? control : null;
        repeatsAt = nowMs + REPEAT_DELAY;
    }

    private static List<PadReading> readings() {
        List<PadReading> readings = new ArrayList<>();
        JSArray<Gamepad> pads = connectedPads();
        for (int i = 0; i < pads.getLength(); i++) {
            Gamepad pad = pads.get(i);
            readings.add(new PadReading(pad.getIndex(), pad.getId(), isStandard(pad), axes(pad), buttons(pad)));
        }
        return readings;
    }

    /** The game that has the focus has the pads. With the focus nowhere, so has the only game on a page. */
    @JSBody(
            params = "game",
            script = "return game.matches(':focus-within') || (document.activeElement === document.body"
                    + " && document.getElementsByTagName('orbfall-game').length === 1);")
    private static native boolean hasThePads(HTMLElement game);

    /** Empty slots are null, and a page's policy may forbid the question. */
    @JSBody(
            script = "try { return Array.from(navigator.getGamepads()).filter(function(pad) {"
                    + " return pad && pad.connected !== false; }); } catch (e) { return []; }")
    private static native JSArray<Gamepad> connectedPads();

    @JSBody(params = "pad", script = "return pad.mapping === 'standard';")
    private static native boolean isStandard(Gamepad pad);

    @JSBody(params = "pad", script = "return Array.from(pad.axes);")
    private static native double[] axes(Gamepad pad);

    @JSBody(
            params = "pad",
            script = "return Array.from(pad.buttons, function(b) { return b.value || (b.pressed ? 1 : 0); });")
    private static native double[] buttons(Gamepad pad);
}
