package orbfall.e2e;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.microsoft.playwright.Download;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import orbfall.core.Game;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Faults are planted in what the module calls, from where they unwind through it as its own would. */
@Tag("untimed")
class FaultIT {
    /** A module whose start function is {@code unreachable}. No WebAssembly code can catch what that throws. */
    private static final String TRAP = """
        new WebAssembly.Instance(new WebAssembly.Module(new Uint8Array(
          [0, 97, 115, 109, 1, 0, 0, 0, 1, 4, 1, 96, 0, 0, 3, 2, 1, 0, 8, 1, 0, 10, 5, 1, 3, 0, 0, 11])))""";

    private static final String EXCEPTION = "throw new TypeError('planted')";

    private static GamePage listen(GamePage game) {
        game.eval(
                "window.errors = []; game.addEventListener('orbfall-error', ({ detail }) => errors.push(detail.message))");
        return game;
    }

    /** A function that makes the next call of a method fail. */
    private static String planting(String method, String fault) {
        return """
            () => {
              const real = %1$s;
              %1$s = function () { %1$s = real; %2$s; };
            }""".formatted(method, fault);
    }

    @ParameterizedTest
    @ValueSource(strings = {TRAP, EXCEPTION})
    void aFaultInAFrameStopsPlayAndOffersTheRoomAgainAndAReplay(String fault) throws IOException {
        try (GamePage game = listen(
                new GamePage().embed("autoplay quality='low' room='orb-garden'").awaitReady())) {
            game.eval("game.spawn('purse', game.state().player.at)");
            game.page.waitForFunction("game.state().player.coins === 10");

            game.eval(planting("WebGL2RenderingContext.prototype.clear", fault));
            game.hud("fault").waitFor();
            Object stoppedAt = game.eval("game.resume(); game.state().tick");
            game.page.waitForTimeout(700);

            assertThat(game.eval("[game.state().tick, errors.length]")).isEqualTo(List.of(stoppedAt, 1));
            assertThat((String) game.eval("errors[0]")).containsAnyOf("unreachable", "planted");
            Download replay = game.page.waitForDownload(() -> game.press("export-replay"));
            Game copy = new Game();
            copy.playReplay(Files.readString(replay.path()));
            assertThat(copy.step((Integer) stoppedAt))
                    .anyMatch(event -> event.get("type").equals("pickup"))
                    .noneMatch(event -> event.get("type").equals("error"));

            game.press("restart").page.waitForFunction("game.state().tick > 10 && game.state().player.coins === 10");
            assertThat(game.screen()).isEqualTo("none");
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {TRAP, EXCEPTION})
    void whatATickDidBeforeItsFaultIsNeverSaved(String fault) {
        try (GamePage game = listen(new GamePage().manual())) {
            game.eval("game.spawn('coin', game.state().player.at); game.step(1)");
            // The loop reads the clock as a tick ends, before it saves.
            game.eval("game.defineScript('plant', " + planting("performance.now", fault) + ")");
            game.eval("game.spawn('purse', game.state().player.at, { onPickup: [{ call: 'plant' }] })");

            assertThatThrownBy(() -> game.eval("game.step(5)")).hasMessageContaining("stopped after a fault");

            assertThat(game.eval("[game.state().player.coins, errors.length]")).isEqualTo(List.of(11, 1));
            assertThatThrownBy(() -> game.eval("game.step(1)")).hasMessageContaining("Call restart()");
            assertThat(game.eval("JSON.parse(game.exportSave()).runs.adventure.coins"))
                    .isEqualTo(1);
            assertThat(game.eval("game.restart(); game.step(1); game.state().player.coins"))
                    .isEqualTo(1);
        }
    }

    @Test
    void aFaultInWhatAButtonDoesStopsPlayToo() {
        try (GamePage game = listen(new GamePage().manual())) {
            game.eval("game.pause()");
            game.press("new-game");

            game.eval(planting("crypto.getRandomValues", TRAP));
            game.press("new-game");

            assertThat(game.eval("errors.length")).isEqualTo(1);
            assertThat(game.screen()).isEqualTo("fault");
        }
    }
}
