package orbfall.web.input;

import java.util.ArrayList;
import java.util.List;
import orbfall.web.page.Page;
import org.teavm.jso.JSBody;
import org.teavm.jso.core.JSArray;
import org.teavm.jso.core.JSNumber;
import org.teavm.jso.dom.html.HTMLElement;
import org.teavm.jso.gamepad.Gamepad;

/** Reads the browser's gamepads, which send no events and have to be asked. */
final class PadInput {
    private final HTMLElement element;
    private final Pads pads;
    private final PadButtons buttons;
    private final InputHandler handler;

    PadInput(HTMLElement element, Pads pads, PadButtons buttons, InputHandler handler) {
        this.element = element;
        this.pads = pads;
        this.buttons = buttons;
        this.handler = handler;
    }

    void read(double nowMs) {
        JSArray<Gamepad> connected = connectedPads();
        if (connected.getLength() == 0 && pads.connected.isEmpty()) {
            return;
        } else if (!hasThePads(element)) {
            pads.connected.forEach(Pad::release);
            return;
        }
        buttons.update(readings(connected), nowMs);
        if (!pads.latest().pressed.isEmpty()) {
            handler.gestured();
            // A game that is played without the focus would not hear that the player has turned to something else.
            if (!Page.holdsFocus(element)) {
                Page.focus(element);
            }
        }
    }

    private static List<PadReading> readings(JSArray<Gamepad> pads) {
        List<PadReading> readings = new ArrayList<>();
        for (int i = 0; i < pads.getLength(); i++) {
            Gamepad pad = pads.get(i);
            readings.add(new PadReading(
                    pad.getIndex(), pad.getId(), isStandard(pad), numbers(axes(pad)), numbers(buttons(pad))));
        }
        return readings;
    }

    /** TeaVM's own conversion would bring its allocator of linear memory into the module. */
    private static double[] numbers(JSArray<JSNumber> array) {
        double[] numbers = new double[array.getLength()];
        for (int i = 0; i < numbers.length; i++) {
            numbers[i] = array.get(i).doubleValue();
        }
        return numbers;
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

    @JSBody(params = "pad", script = "return pad.axes;")
    private static native JSArray<JSNumber> axes(Gamepad pad);

    @JSBody(
            params = "pad",
            script = "return Array.from(pad.buttons, function(b) { return b.value || (b.pressed ? 1 : 0); });")
    private static native JSArray<JSNumber> buttons(Gamepad pad);
}
