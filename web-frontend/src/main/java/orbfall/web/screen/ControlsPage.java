package orbfall.web.screen;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import orbfall.core.json.Words;
import orbfall.web.input.ButtonPrompts;
import orbfall.web.input.Control;
import orbfall.web.input.DeviceState;
import orbfall.web.input.Rebinding;
import orbfall.web.page.Listeners;
import orbfall.web.page.Page;
import orbfall.web.page.Widget;
import org.teavm.jso.dom.html.HTMLElement;

/** Shows what each control is bound to, and which one is waiting for a new key or pad button. */
public final class ControlsPage {
    private record Row(Widget button, Widget keys, Widget pad) {}

    private final DeviceState devices;
    private final ButtonPrompts prompts;
    private final Rebinding rebinding;
    private final Widget help;
    private final Map<Control, Row> rows = new EnumMap<>(Control.class);

    public ControlsPage(
            HTMLElement overlay, DeviceState devices, ButtonPrompts prompts, Rebinding rebinding, Listeners listeners) {
        this.devices = devices;
        this.prompts = prompts;
        this.rebinding = rebinding;
        rebinding.setOnChange(this::update);
        help = new Widget(overlay, "controls-help");
        for (Control control : Control.ALL) {
            HTMLElement button = Page.stamp(overlay, "binding", new Widget(overlay, "bindings").element);
            button.setAttribute("data-binds", Words.of(control));
            button.querySelector("span").setTextContent(control.title());
            rows.put(control, new Row(new Widget(button), new Widget(button, "keys"), new Widget(button, "pad")));
            listeners.add(button, "click", event -> await(List.of(control)));
        }
    }

    /** Has each of these bound in turn. With none, it stops waiting. */
    public void await(List<Control> controls) {
        rebinding.await(controls);
    }

    public void reset() {
        devices.keys.reset();
        devices.pad.bindings().reset();
        await(List.of());
    }

    public void update() {
        Control next = rebinding.next();
        help.setText(rebinding.help());
        rows.forEach((control, row) -> {
            row.button.setOn(control == next);
            if (control == next) {
                ScreenStack.focus(row.button.element);
            }
            row.keys.setText(describe(devices.keys.of(control), prompts::keyName));
            row.pad.setText(describe(devices.pad.bindings().of(control), prompts::padName));
        });
    }

    private static String describe(List<String> sources, UnaryOperator<String> name) {
        List<String> names = new ArrayList<>(sources);
        names.replaceAll(name);
        return String.join(", ", names);
    }
}
