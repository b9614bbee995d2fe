package orbfall.web.input;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import orbfall.core.json.Words;
import orbfall.web.settings.Settings;
import org.jspecify.annotations.Nullable;

/** Names the key or button of each control, on the device that the player used last. */
public final class ButtonPrompts {
    private static final List<String> ARROW_KEYS = List.of("ArrowUp", "ArrowDown", "ArrowLeft", "ArrowRight");
    private static final List<String> ARROWS = List.of("\u2191", "\u2193", "\u2190", "\u2192");

    private static final int MOST_EXPANSIONS = 64;

    private final DeviceState devices;
    private final Settings settings;

    /** What is printed on the player's own keys, by position. */
    private final Map<String, String> keyCaps = new LinkedHashMap<>();

    // Names are asked for on every frame, and are worked out only when what they depend on has changed.
    private final Map<Control, String> names = new EnumMap<>(Control.class);
    private final Map<String, String> expansions = new LinkedHashMap<>();
    private @Nullable Device namedDevice;
    private String namedPad = "";
    private int namedSettings;

    public ButtonPrompts(DeviceState devices, Settings settings) {
        this.devices = devices;
        this.settings = settings;
    }

    public void learnKeyCap(String code, String printed) {
        if (code.startsWith("Key")
                || (printed.charAt(0) > ' ' && !code.startsWith("Digit") && !code.startsWith("Numpad"))) {
            keyCaps.put(code, printed);
            namedDevice = null;
        }
    }

    public Device device() {
        return devices.lastUsed();
    }

    public String of(Control control) {
        forgetIfStale();
        return names.computeIfAbsent(control, this::nameOf);
    }

    private void forgetIfStale() {
        String pad = devices.pad.current().id;
        if (namedDevice != device() || namedSettings != settings.revision() || !namedPad.equals(pad)) {
            namedDevice = device();
            namedSettings = settings.revision();
            namedPad = pad;
            names.clear();
            expansions.clear();
        }
    }

    private String nameOf(Control control) {
        return switch (device()) {
            case KEYBOARD -> keyName(devices.keys.of(control).get(0));
            case GAMEPAD -> padName(devices.pad.bindings().of(control).get(0));
            case TOUCH -> control.title();
        };
    }

    /** The four directions as one. */
    public String ofMove() {
        if (device() != Device.KEYBOARD) {
            return device() == Device.TOUCH ? "Drag" : "Stick";
        }
        List<String> keys = new ArrayList<>();
        Control.DIRECTIONS.forEach(direction -> keys.add(of(direction)));
        String letters = String.join("", keys);
        return letters.length() == keys.size() ? letters : String.join(" ", keys);
    }

    /** Replaces each control's word in braces, such as <code>{jump}</code>, with its name. */
    public String expand(String text) {
        if (text.indexOf('{') < 0) {
            return text;
        }
        forgetIfStale();
        // A level can make up any number of texts.
        if (expansions.size() > MOST_EXPANSIONS) {
            expansions.clear();
        }
        return expansions.computeIfAbsent(text, this::withNames);
    }

    private String withNames(String text) {
        String expanded = text.replace("{move}", "[" + ofMove() + "]");
        for (Control control : Control.ALL) {
            expanded = expanded.replace("{" + Words.of(control) + "}", "[" + of(control) + "]");
        }
        return expanded;
    }

    public String keyName(String code) {
        if (ARROW_KEYS.contains(code)) {
            return ARROWS.get(ARROW_KEYS.indexOf(code));
        }
        String plain = code.replace("Key", "")
                .replace("Digit", "")
                .replace("Escape", "Esc")
                .replace("Numpad", "Num");
        return keyCaps.getOrDefault(code, plain.replace("Left", " L").replace("Right", " R"));
    }

    public String padName(String source) {
        ConnectedPad pad = devices.pad.current();
        int stick = List.of("a1-", "a1+", "a0-", "a0+").indexOf(source);
        if (stick >= 0) {
            return "Stick " + ARROWS.get(stick);
        }
        int hat = List.of("hat-up", "hat-down", "hat-left", "hat-right").indexOf(source);
        if (hat >= 0) {
            return "Pad " + ARROWS.get(hat);
        }
        List<String> names = Words.split(PadLabels.of(pad.id).labels, " ");
        ARROWS.forEach(arrow -> names.add("Pad " + arrow));
        for (int i = 0; i < names.size() && pad.isStandard; i++) {
            if (source.equals("b" + i)) {
                return names.get(i);
            }
        }
        return source.replace("a", "Axis ").replace("b", "Button ");
    }
}
