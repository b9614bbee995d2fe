package orbfall.e2e;

import static orbfall.e2e.SimulatedPads.SOUTH;
import static orbfall.e2e.SimulatedPads.START;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.microsoft.playwright.Keyboard;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class PlayersIT {
    private static final String FIELD = """
            {"format": "orbfall-level", "version": 1, "start": [7.5, 1, 6.5], "terrain": ["%s"]}""".formatted(String.join("\", \"", Collections.nCopies(13, "2".repeat(15))));

    /** Which way each player goes in ten ticks, once all have landed and turned. */
    private static final String HEADINGS = """
            input => {
              for (let ticks = 0; game.state().players.some(player => player.floating) && ticks < 300; ticks++) {
                game.step(1, {});
              }
              game.step(8, input);
              const before = game.state().players;
              game.step(6, input);
              return game.state().players.map(({ id, at }, index) => {
                const [east, south] = [0, 2].map(axis => at[axis] - before[index].at[axis]);
                const way = Math.abs(east) > Math.abs(south) ? (east > 0 ? 'east' : 'west') : south > 0 ? 'south' : 'north';
                return `${id} ${Math.hypot(east, south) < 0.25 ? 'still' : way}`;
              }).join(', ');
            }""";

    private static Object headings(GamePage game) {
        return game.eval(HEADINGS);
    }

    private static Object ids(GamePage game) {
        return game.eval("game.state().players.map(player => player.id).join(' ')");
    }

    private static String prompt(GamePage game) {
        game.eval("game.step(0).length");
        return game.hud("join-prompt").isVisible() ? game.hud("join-prompt").innerText() : "";
    }

    @Test
    void twoPadsAndAKeyboardPlayAtOnceAndAnUnpluggedPadComesBack() {
        try (GamePage game = new GamePage()) {
            SimulatedPads pads = new SimulatedPads(game);
            game.manual().load(FIELD).page.focus("orbfall-game");
            game.page.keyboard().down("KeyW");
            assertThat(headings(game)).isEqualTo("player north");

            pads.plug(0);
            pads.plug(1);
            assertThat(prompt(game)).isEqualToIgnoringWhitespace("Player 2 Press \u2261 Start to join");
            pads.tap(0, START);
            pads.tap(1, START);
            pads.tilt(0, 1, 0);
            pads.tilt(1, -1, 0);
            assertThat(headings(game)).isEqualTo("player north, player2 east, player3 west");
            assertThat(prompt(game)).isEmpty();
            game.page.keyboard().up("KeyW");

            pads.unplug(0);
            assertThat(game.screen()).isEqualTo("pause");
            assertThat(prompt(game)).isEqualToIgnoringWhitespace("Player 2 Unplugged");
            pads.plug(3);
            pads.tap(3, SOUTH);
            pads.tilt(3, 0, 1);
            assertThat(headings(game)).isEqualTo("player still, player2 south, player3 west");

            pads.tap(1, START);
            game.openSettings("controls").page.click("[data-binds=jump]");
            pads.tap(1, 3);
            assertThat(game.page.innerText("[data-binds=jump]")).isEqualToIgnoringWhitespace("Jump Y");
            game.page.getByText("Player 2").and(game.page.locator("button")).click();
            assertThat(game.page.innerText("[data-binds=jump]")).isEqualToIgnoringWhitespace("Jump A");

            game.press("back").press("players");
            assertThat(Axe.seriousFaults(game)).isEmpty();
            game.press("leave").load(FIELD);
            assertThat(headings(game)).isEqualTo("player2 south, player3 west");
        }
    }

    @Test
    void twoShareAKeyboardByHoldingEnterAndOneLeavesTheSameWay() {
        try (GamePage game = new GamePage()) {
            game.manual().load(FIELD).page.focus("orbfall-game");
            Keyboard keys = game.page.keyboard();
            keys.press("Enter");
            assertThat(prompt(game)).isEqualToIgnoringWhitespace("Player 2 Hold Enter to join");
            assertThat(ids(game)).isEqualTo("player");

            keys.down("Enter");
            game.page.waitForFunction("game.state().players.length === 2");
            keys.up("Enter");
            game.awaitFrame();
            assertThat(game.hud("keys-card").innerText()).containsIgnoringWhitespaces("Jump Space Strike F", "Jump K");
            keys.down("KeyA");
            keys.down("ArrowDown");
            assertThat(headings(game)).isEqualTo("player west, player2 south");
            keys.up("KeyA");
            keys.press("KeyK");
            assertThat(game.eval("game.step(2); game.state().players.map(player => player.grounded)"))
                    .isEqualTo(List.of(true, false));

            keys.down("Enter");
            game.page.waitForFunction("game.state().players.length === 1");
            assertThat(headings(game)).isEqualTo("player south");
        }
    }

    @Test
    void aFingerJoinsBesideAPad() {
        try (GamePage game = GamePage.phone(640, 360)) {
            SimulatedPads pads = new SimulatedPads(game);
            game.manual().load(FIELD);
            pads.plug(0);
            pads.tilt(0, 0, -1);
            assertThat(headings(game)).isEqualTo("player north");

            game.page.touchscreen().tap(200, 200);
            game.hud("join-by-touch").tap();
            Fingers fingers = new Fingers(game);
            fingers.down("right");
            pads.tilt(0, -1, 0);

            assertThat(headings(game)).isEqualTo("player west, player2 east");
            assertThat(game.hud("touch-use").isVisible()).isTrue();
        }
    }

    @Test
    void aHostSeatsAndStepsPlayersWhoOutlastALoadButNotAReplay() {
        try (GamePage game = new GamePage()) {
            game.embed("manual quality='low' players='2'").awaitReady().load(FIELD);
            List<?> apart = List.of(Map.of("move", List.of(1, 0)), Map.of("move", List.of(0, 1)));
            assertThat(game.page.evaluate(HEADINGS, apart)).isEqualTo("player east, player2 south");
            game.eval("window.two = game.snapshot(); window.replay = game.exportReplay()");

            assertThat(game.eval("String([game.join(), game.join(), game.join() === null])"))
                    .isEqualTo("player3,player4,true");
            assertThat(game.eval("""
                    game.leave('player');
                    game.step(0).filter(event => event.player).map(event => `${event.type} ${event.player}`)""")).isEqualTo(List.of("join player3", "join player4", "leave player"));

            Object hash = game.eval("game.state().hash");
            Map.of(
                            "game.leave('player')", "\"player\" is not playing",
                            "game.leave('bob')", "expected one of player, player2",
                            "game.leave(2)", "leave takes the id of a player",
                            "game.step(1, [{}])", "one input for each player, which is 3, but found 1",
                            "game.step(1, [{}, 7, {}])", "expected an object",
                            "game.step(1, [{}, {}, {jmup: true}])", "jmup")
                    .forEach((call, error) ->
                            assertThatThrownBy(() -> game.eval(call)).hasMessageContaining(error));
            assertThat(game.eval("game.state().hash")).isEqualTo(hash);

            game.eval("game.restore(two); game.leave('player')");
            assertThatThrownBy(() -> game.eval("game.leave('player2')")).hasMessageContaining("the last player");
            game.eval("game.playReplay(replay)");
            assertThat(ids(game)).isEqualTo("player player2");
            assertThat(ids(game.load(FIELD))).isEqualTo("player2");

            assertThatThrownBy(() -> game.embed("manual players='5'").awaitReady())
                    .hasMessageContaining("players must be a whole number from 1 to 4, but is \"5\"");
        }
    }
}
