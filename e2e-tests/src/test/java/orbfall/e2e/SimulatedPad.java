package orbfall.e2e;

import java.util.List;
import java.util.Map;

/** Stands in for the browser's list of gamepads, with one pad after an empty slot. */
final class SimulatedPad implements Controller {
    private static final List<String> BUTTONS =
            List.of("jump", "use", "strike", "icicle", "shield", "", "", "", "map", "pause");
    private static final Map<String, String> TILTS =
            Map.of("up", "[0, -1]", "down", "[0, 1]", "left", "[-1, 0]", "right", "[1, 0]");

    private final GamePage game;

    /** Call before the page is opened. */
    SimulatedPad(GamePage game, String mapping) {
        this.game = game;
        game.page.addInitScript("""
                window.pad = { index: 1, id: 'Test pad', connected: true, mapping: '%s', axes: [0, 0, -1, 3.28],
                               buttons: Array.from({ length: 17 }, () => ({ value: 0, pressed: false })) };
                navigator.getGamepads = () => [null, window.pad, null, null];""".formatted(mapping));
    }

    @Override
    public void down(String control) {
        game.eval(change(control, true));
    }

    @Override
    public void up(String control) {
        game.eval(change(control, false));
    }

    /** Presses each for a frame, as in a menu. */
    void tap(String... controls) {
        for (String control : controls) {
            game.eval("""
        async () => {
          const frame = () => new Promise(requestAnimationFrame);
          %s; await frame(); %s; await frame();
        }""".formatted(change(control, true), change(control, false)));
        }
    }

    /** A stick that is let go comes to rest a little off its middle. */
    private static String change(String control, boolean isDown) {
        if (TILTS.containsKey(control)) {
            return "pad.axes.splice(0, 2, ..." + (isDown ? TILTS.get(control) : "[0.1, -0.08]") + ")";
        }
        return "pad.buttons[" + BUTTONS.indexOf(control) + "].value = " + (isDown ? 1 : 0);
    }
}
