package orbfall.web.screen;

import java.util.ArrayList;
import java.util.List;
import orbfall.core.json.Words;
import orbfall.web.audio.AudioSession;
import orbfall.web.page.Listeners;
import orbfall.web.page.Page;
import orbfall.web.page.Widget;
import orbfall.web.settings.Option;
import orbfall.web.settings.Settings;
import org.teavm.jso.JSBody;
import org.teavm.jso.dom.html.HTMLElement;
import org.teavm.jso.dom.html.HTMLInputElement;

/** A slider or a switch for each option. */
public final class SettingsPage {
    private record Row(Option option, HTMLInputElement input, Widget value) {}

    private final Settings settings;
    private final List<Row> rows = new ArrayList<>();

    public SettingsPage(HTMLElement overlay, Settings settings, Listeners listeners, Runnable onChange) {
        this.settings = settings;
        for (Option option : Option.values()) {
            Row row = addRow(overlay, option);
            Runnable apply = () -> {
                settings.set(option, option.isSwitch() ? (row.input.isChecked() ? 1 : 0) : valueOf(row.input));
                onChange.run();
            };
            if (option.isSwitch()) {
                listeners.add(row.input, "input", event -> apply.run());
            } else {
                new SliderGesture(row.input, apply).listen(listeners);
            }
        }
        new Widget(overlay, "silent-mode").setOn(AudioSession.isSupported() && Page.isTouchScreen());
    }

    public void update() {
        for (Row row : rows) {
            int value = settings.get(row.option);
            row.value.setText(row.option.describe(value));
            if (row.option.isSwitch()) {
                row.input.setChecked(value == 1);
            } else {
                row.input.setValue(String.valueOf(value));
                row.input.setAttribute("aria-valuetext", row.option.describe(value));
            }
        }
    }

    private Row addRow(HTMLElement overlay, Option option) {
        HTMLElement list = new Widget(overlay, "options").element;
        HTMLElement label = Page.stamp(overlay, option.isSwitch() ? "switch" : "slider", list);
        label.querySelector("span").setTextContent(option.label);
        HTMLInputElement input = (HTMLInputElement) label.querySelector("input");
        input.setName(Words.of(option));
        if (!option.isSwitch()) {
            input.setAttribute("min", String.valueOf(option.least));
            input.setAttribute("max", String.valueOf(option.most));
            input.setAttribute("step", String.valueOf(option.step));
        }
        Row row = new Row(option, input, new Widget(label.querySelector("b")));
        rows.add(row);
        return row;
    }

    @JSBody(params = "input", script = "return input.valueAsNumber;")
    private static native int valueOf(HTMLInputElement input);
}
