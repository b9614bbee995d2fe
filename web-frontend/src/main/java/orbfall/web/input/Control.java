package orbfall.web.input;

import java.util.List;
import orbfall.core.input.Button;
import orbfall.core.json.Words;
import org.jspecify.annotations.Nullable;

/**
 * What a key or a pad's button can be bound to. A key is named by its position ({@code KeyboardEvent.code}), so that
 * any layout has the same shape. On a pad, "b3" is a button, "a1-" one direction of an axis and
 * "hat-up" one of a hat switch.
 */
public enum Control {
    UP(null, "KeyW ArrowUp", "a1- b12"),
    LEFT(null, "KeyA ArrowLeft", "a0- b14"),
    DOWN(null, "KeyS ArrowDown", "a1+ b13"),
    RIGHT(null, "KeyD ArrowRight", "a0+ b15"),
    JUMP(Button.JUMP, "Space", "b0"),
    STRIKE(Button.STRIKE, "KeyJ KeyX", "b2"),
    USE(Button.USE, "KeyE KeyC", "b1"),
    ICICLE(Button.ICICLE, "KeyK KeyV", "b3"),
    SHIELD(Button.SHIELD, "KeyL ShiftLeft ShiftRight", "b4 b6"),
    BOOMERANG(Button.BOOMERANG, "KeyI KeyF", "b5 b7"),
    MAP(null, "KeyM", "b8"),
    PAUSE(null, "Escape", "b9");

    public static final List<Control> ALL = List.of(values());
    public static final List<Control> DIRECTIONS = List.of(UP, LEFT, DOWN, RIGHT);

    /** Null for those that the rules never see as a button. */
    final @Nullable Button button;

    final String keys;
    final String padSources;

    Control(@Nullable Button button, String keys, String padSources) {
        this.button = button;
        this.keys = keys;
        this.padSources = padSources;
    }

    /** Whether it acts for as long as it is held, and not once when it is pressed. */
    boolean isContinuous() {
        return this == SHIELD || DIRECTIONS.contains(this);
    }

    public static @Nullable Control named(String word) {
        int index = Words.ofAll(values()).indexOf(word);
        return index < 0 ? null : ALL.get(index);
    }
}
