package orbfall.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;

/** Plays the first room to Rime and through its exit, with one device alone. */
record FirstRoom(GamePage game, Controller hands) {
    void playThrough() {
        jumpEastFrom(8.6);
        knockTheGuardOffTheSouthEdge();
        walk("up", "s.player.at[2] < 10.5");
        jumpEastFrom(18.7);
        fight("keeper");
        walk("up", "s.player.at[2] < 10.9");
        walk(game.number("game.state().player.at[0]") < 29 ? "right" : "left", "Math.abs(s.player.at[0] - 29) < 0.3");
        walk("up", "s.player.at[2] < 5.2");
        for (int presses = 0; presses == 0 || game.eval("game.state().hold") != null; presses++) {
            assertThat(presses).as("strikes at the jar, and then pages").isLessThan(9);
            turnPageOrStrike();
        }
        assertThat(game.eval("game.state().player.tools")).isEqualTo(List.of("icicle"));

        walk("right", "s.room === 'windmill-hill'");
    }

    /** On a touch screen the dialogue lies over the buttons, and takes the tap. */
    private void turnPageOrStrike() {
        hands.down("strike");
        game.eval("game.step(1)");
        hands.up("strike");
        game.eval("game.step(30)");
    }

    private void walk(String direction, String until) {
        hands.down(direction);
        game.stepUntil(until);
        hands.up(direction);
        game.eval("game.step(6)");
    }

    private void jumpEastFrom(double x) {
        hands.down("right");
        game.stepUntil("s.player.at[0] > " + x);
        hands.down("jump");
        game.stepUntil("!s.player.grounded");
        game.stepUntil("s.player.grounded");
        hands.up("jump");
        game.eval("game.step(20)");
        hands.up("right");
    }

    /** No blow hurts him, so this goes round to his north side and drives him from there. */
    private void knockTheGuardOffTheSouthEdge() {
        walk(
                game.number("game.state().player.at[0]") < 13.6 ? "right" : "left",
                "Math.abs(s.player.at[0] - 13.6) < 0.2");
        walk("up", "s.player.at[2] < 7.7");
        walk("right", "s.player.at[0] > 16.3");
        String guard = ".entities.find(e => e.id === 'guard' && e.at[1] > 1.5)";
        for (int presses = 0; game.eval("game.state()" + guard) != null; presses++) {
            assertThat(presses).as("strikes at the guard").isLessThan(60);
            walk("down", "s.player.at[2] > 12 || !(s" + guard + "?.at[2] - s.player.at[2] > 1.4)");
            strike();
        }
        game.stepUntil("s.entities.every(e => e.id !== 'guard')");
        game.eval("game.step(30)");
    }

    private void strike() {
        hands.down("strike");
        game.eval("game.step(1)");
        hands.up("strike");
        game.eval("game.step(6)");
    }

    /** Runs up to an enemy, and strikes until it is dead or gone. */
    private void fight(String id) {
        String foe = ".entities.find(e => e.id === '" + id + "' && e.health > 0)";
        walk("right", "s" + foe + ".at[0] - s.player.at[0] < 2");
        for (int presses = 0; game.eval("game.state()" + foe) != null; presses++) {
            assertThat(presses).as("strikes at " + id).isLessThan(200);
            strike();
        }
        game.eval("game.step(30)");
    }
}
