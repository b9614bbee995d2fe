package orbfall.web.input;

import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import orbfall.core.input.Button;
import orbfall.core.input.Input;

/** The keys that are down, by position ({@code KeyboardEvent.code}), so that any layout has the same shape. */
public final class Keyboard {
    private static final List<String> WEST = List.of("KeyA", "ArrowLeft");
    private static final List<String> EAST = List.of("KeyD", "ArrowRight");
    private static final List<String> NORTH = List.of("KeyW", "ArrowUp");
    private static final List<String> SOUTH = List.of("KeyS", "ArrowDown");
    private static final Map<Button, List<String>> BUTTONS = Map.of(
            Button.JUMP,
            List.of("Space"),
            Button.STRIKE,
            List.of("KeyJ", "KeyX"),
            Button.USE,
            List.of("KeyE", "KeyC"),
            Button.ICICLE,
            List.of("KeyK", "KeyV"),
            Button.SHIELD,
            List.of("KeyL", "ShiftLeft", "ShiftRight"),
            Button.BOOMERANG,
            List.of("KeyI", "KeyF"));

    private final Set<String> down = new LinkedHashSet<>();

    /** Those that have been down at any time since the last poll: a quick tap can fall between two ticks. */
    private final Set<String> seen = new LinkedHashSet<>();

    /** Notes a key going down, and says whether the game uses it. */
    public boolean press(String code) {
        boolean isBound = isButton(code)
                || WEST.contains(code)
                || EAST.contains(code)
                || NORTH.contains(code)
                || SOUTH.contains(code);
        if (isBound) {
            down.add(code);
            seen.add(code);
        }
        return isBound;
    }

    public void release(String code) {
        down.remove(code);
    }

    public void releaseAll() {
        down.clear();
        seen.clear();
    }

    /** The input for the next tick. */
    public Input poll() {
        seen.addAll(down);
        Input input = Input.move(tilt(EAST) - tilt(WEST), tilt(SOUTH) - tilt(NORTH));
        for (Map.Entry<Button, List<String>> binding : BUTTONS.entrySet()) {
            input = tilt(binding.getValue()) == 0 ? input : input.with(binding.getKey());
        }
        seen.clear();
        return input;
    }

    private int tilt(List<String> codes) {
        return Collections.disjoint(seen, codes) ? 0 : 1;
    }

    private static boolean isButton(String code) {
        for (List<String> codes : BUTTONS.values()) {
            if (codes.contains(code)) {
                return true;
            }
        }
        return false;
    }
}
