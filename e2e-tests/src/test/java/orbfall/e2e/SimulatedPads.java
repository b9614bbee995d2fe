package orbfall.e2e;

/** Stands in for the browser's list of gamepads in a {@code manual} game, with pads of one model that come and go. */
final class SimulatedPads {
    static final int SOUTH = 0;
    static final int START = 9;

    private final GamePage game;

    /** Call before the page is opened. */
    SimulatedPads(GamePage game) {
        this.game = game;
        game.page.addInitScript("window.pads = [null, null, null, null]; navigator.getGamepads = () => pads;");
    }

    void plug(int slot) {
        change("""
                pads[%1$d] = { index: %1$d, id: 'Test pad', connected: true, mapping: 'standard', axes: [0, 0, 0, 0],
                               buttons: Array.from({ length: 17 }, () => ({ value: 0 })) }""".formatted(slot));
    }

    void unplug(int slot) {
        change("pads[%d] = null".formatted(slot));
    }

    void tilt(int slot, int east, int south) {
        change("pads[%d].axes = [%d, %d, 0, 0]".formatted(slot, east, south));
    }

    void down(int slot, int button) {
        change("pads[%d].buttons[%d].value = 1".formatted(slot, button));
    }

    void up(int slot, int button) {
        change("pads[%d].buttons[%d].value = 0".formatted(slot, button));
    }

    void tap(int slot, int button) {
        down(slot, button);
        up(slot, button);
    }

    /** A step of no ticks reads the pads. */
    private void change(String script) {
        game.eval(script + "; game.step(0).length");
    }
}
