package orbfall.web.input;

import java.util.List;
import orbfall.core.input.Button;
import orbfall.core.json.Words;
import orbfall.web.settings.Option;
import orbfall.web.settings.Settings;
import org.jspecify.annotations.Nullable;

/**
 * What a key or a pad's button can be bound to. A key is named by its position ({@code KeyboardEvent.code}), so that
 * any layout has the same shape. On a pad, "b3" is a button, "a1-" one direction of an axis and
 * "hat-up" one of a hat switch.
 */
public enum Control {
    UP(null, "KeyW ArrowUp", "KeyW", "ArrowUp", "a1- b12"),
    LEFT(null, "KeyA ArrowLeft", "KeyA", "ArrowLeft", "a0- b14"),
    DOWN(null, "KeyS ArrowDown", "KeyS", "ArrowDown", "a1+ b13"),
    RIGHT(null, "KeyD ArrowRight", "KeyD", "ArrowRight", "a0+ b15"),
    JUMP(Button.JUMP, "Space", "Space", "KeyK", "b0"),
    STRIKE(Button.STRIKE, "KeyJ KeyX", "KeyF KeyX", "KeyJ", "b2"),
    USE(Button.USE, "KeyE KeyC", "KeyE KeyC", "KeyL", "b1"),
    ICICLE(Button.ICICLE, "KeyK KeyV", "KeyG KeyV", "KeyU", "b3"),
    SHIELD(Button.SHIELD, "KeyL ShiftLeft ShiftRight", "ShiftLeft KeyQ", "KeyO", "b4 b6"),
    BOOMERANG(Button.BOOMERANG, "KeyI KeyF", "KeyT", "KeyI", "b5 b7"),
    MAP(null, "KeyM", "KeyM", "KeyP", "b8"),
    PAUSE(null, "Escape", "Escape", "Enter", "b9"),
    REWIND(null, "KeyR", "KeyR", "Backspace", "b11");

    public static final List<Control> ALL = List.of(values());
    public static final List<Control> DIRECTIONS = List.of(UP, LEFT, DOWN, RIGHT);

    /** Null for those that the rules never see as a button. */
    final @Nullable Button button;

    /** For one who has the keyboard alone. */
    final String keys;

    // For each of two who share it.
    final String leftKeys;
    final String rightKeys;

    final String padSources;

    Control(@Nullable Button button, String keys, String leftKeys, String rightKeys, String padSources) {
        this.button = button;
        this.keys = keys;
        this.leftKeys = leftKeys;
        this.rightKeys = rightKeys;
        this.padSources = padSources;
    }

    /** Those that do something under these settings. The others keep their bindings, but take no key from the page. */
    static List<Control> offered(Settings settings) {
        return settings.isOn(Option.REWIND) ? ALL : ALL.subList(0, ALL.indexOf(REWIND));
    }

    /** Whether it acts for as long as it is held, and not once when it is pressed. */
    boolean isContinuous() {
        return this == SHIELD || this == REWIND || DIRECTIONS.contains(this);
    }

    public static @Nullable Control named(String word) {
        int index = Words.ofAll(values()).indexOf(word);
        return index < 0 ? null : ALL.get(index);
    }
}
