package orbfall.web.screen;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import orbfall.core.json.Words;
import orbfall.web.input.Control;
import orbfall.web.input.Device;
import orbfall.web.input.Devices;
import orbfall.web.input.Prompts;
import orbfall.web.page.Listeners;
import orbfall.web.page.Page;
import orbfall.web.page.Widget;
import org.teavm.jso.dom.html.HTMLElement;

/** Shows what each control is bound to, and binds it to whatever key or pad button is pressed next. */
public final class ControlsPage {
    private record Row(Widget button, Widget keys, Widget pad) {}

    private final Devices devices;
    private final Prompts prompts;
    private final Widget help;
    private final Map<Control, Row> rows = new EnumMap<>(Control.class);

    /** The controls that are to be bound, of which the first is waiting now. */
    private final List<Control> waiting = new ArrayList<>();

    public ControlsPage(HTMLElement overlay, Devices devices, Prompts prompts, Listeners listeners) {
        this.devices = devices;
        this.prompts = prompts;
        help = new Widget(overlay, "controls-help");
        for (Control control : Control.ALL) {
            HTMLElement button = Page.stamp(overlay, "binding", new Widget(overlay, "bindings").element);
            button.setAttribute("data-binds", Words.of(control));
            button.querySelector("span").setTextContent(Words.capitalised(Words.of(control)));
            rows.put(control, new Row(new Widget(button), new Widget(button, "keys"), new Widget(button, "pad")));
            listeners.add(button, "click", event -> await(List.of(control)));
        }
    }

    /** Has each of these bound in turn. With none, it stops waiting. */
    public void await(List<Control> controls) {
        waiting.clear();
        waiting.addAll(controls);
        update();
    }

    /** Says whether a control was waiting. */
    public boolean offer(Device device, String source) {
        if (waiting.isEmpty()) {
            return false;
        }
        Control control = waiting.remove(0);
        if (givesUp(device, source) && control != Control.PAUSE) {
            waiting.clear();
        } else {
            (device == Device.GAMEPAD ? devices.pad.bindings() : devices.keys).rebind(control, source);
        }
        update();
        return true;
    }

    public void reset() {
        devices.keys.reset();
        devices.pad.bindings().reset();
        await(List.of());
    }

    public void update() {
        Control next = waiting.isEmpty() ? null : waiting.get(0);
        help.setText(
                next == null
                        ? "Choose a control to change it."
                        : "Press a key or a button for " + Words.capitalised(Words.of(next))
                                + (next == Control.PAUSE ? "." : ", or pause to leave it."));
        rows.forEach((control, row) -> {
            row.button.setOn(control == next);
            if (control == next) {
                Screens.focus(row.button.element);
            }
            row.keys.setText(describe(devices.keys.of(control), prompts::keyName));
            row.pad.setText(describe(devices.pad.bindings().of(control), prompts::padName));
        });
    }

    /** Escape does, and so does the pause button of a pad whose buttons are known. */
    private boolean givesUp(Device device, String source) {
        return device == Device.GAMEPAD
                ? devices.pad.reading().isStandard() && devices.pad.bindings().controlOf(source) == Control.PAUSE
                : source.equals("Escape");
    }

    private static String describe(List<String> sources, UnaryOperator<String> name) {
        List<String> names = new ArrayList<>(sources);
        names.replaceAll(name);
        return String.join(", ", names);
    }
}
