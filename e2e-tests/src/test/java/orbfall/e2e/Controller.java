package orbfall.e2e;

import java.util.Map;

/** A player's hands on one real, or simulated, device. A control is a word such as "right" or "jump". */
interface Controller {
    void down(String control);

    void up(String control);

    static Controller keyboard(GamePage game) {
        Map<String, String> keys = Map.of(
                "up",
                "KeyW",
                "down",
                "ArrowDown",
                "left",
                "ArrowLeft",
                "right",
                "KeyD",
                "jump",
                "Space",
                "strike",
                "KeyJ");
        return new Controller() {
            @Override
            public void down(String control) {
                game.page.keyboard().down(keys.get(control));
            }

            @Override
            public void up(String control) {
                game.page.keyboard().up(keys.get(control));
            }
        };
    }
}
