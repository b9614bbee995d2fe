package orbfall.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.function.Supplier;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.api.io.TempDir;

/** The example game, which has only what the kit offers. */
@Tag("untimed")
class StraySignalIT {
    @TempDir
    static Path folder;

    private static StraySignal.BotRun run;

    @BeforeAll
    static void haveTheBotFinishIt() throws Exception {
        run = StraySignal.playedByTheBot(folder);
        StraySignal.serve();
    }

    @Test
    void itHasNoWarningAndTheBotPlaysEveryRoomToAnEnding() throws Exception {
        assertThat(StraySignal.cli(folder, "check").strip()).endsWith("stray-signal: ok");
        assertThat(run.rooms()).containsExactly("dock", "greenhouse", "workshop", "mill", "array", "core");
    }

    @Test
    void chromiumEndsWhereTheJvmDid() {
        assertSameEnd(Tab::chromium);
    }

    @Test
    @Tag("firefox")
    @EnabledIfSystemProperty(named = "engines.sweep", matches = "true", disabledReason = "It takes half a minute")
    void firefoxEndsWhereTheJvmDid() {
        assertSameEnd(Tab::firefox);
    }

    @Test
    @Tag("webkit")
    @EnabledIfSystemProperty(named = "engines.sweep", matches = "true", disabledReason = "It takes half a minute")
    void webKitEndsWhereTheJvmDid() {
        assertSameEnd(Tab::webKit);
    }

    @Test
    void itsZipPlaysFromASubPathInASandboxedFrame() throws Exception {
        StraySignal.cli(folder, "pack");

        try (PackedGame packed = new PackedGame(folder.resolve("stray-signal-web.zip"), PackedGame.WITHOUT_ORIGIN)) {
            packed.play();

            assertThat(packed.frame.evaluate("[document.title, game.state().room]"))
                    .isEqualTo(List.of("Stray Signal", "dock"));
        }
    }

    @Test
    void inFrenchAFightHasItsOwnWordsAndNoTraceOfTheAdventure() {
        try (GamePage game = new GamePage()) {
            game.embed("manual quality='low' lang='fr' room='core' game='" + StraySignal.ADDRESS + "'")
                    .awaitReady()
                    .eval("game.step(280, {}).length");

            assertThat(AdventureTraces.in(game)).isEmpty();
            assertThat(game.hud("boss").textContent()).contains("metteur");
        }
    }

    @Test
    void aPulseWipesOutTheNearShotsForOneCharge() {
        try (GamePage game = new GamePage()) {
            game.embed("manual quality='low' room='greenhouse' game='" + StraySignal.ADDRESS + "'")
                    .awaitReady()
                    .eval("game.step(300, {}).length");
            String shots = "game.state().entities.filter(entity => entity.model === 'pellet').length";
            double before = game.number(shots);

            game.eval("game.step(1, { strike: true }); game.step(3, {}).length");

            assertThat(game.number(shots)).isPositive().isLessThan(before);
            assertThat(game.number("game.state().vars.pulses")).isOne();
        }
    }

    /** In short scripts, since WebKit takes a page that stays busy for long to have hung. */
    private static void assertSameEnd(Supplier<Tab> engine) {
        try (Tab tab = engine.get()) {
            tab.manual().eval("""
                    {
                      window.heard = [];
                      game.addEventListener('orbfall-error', ({ detail }) => heard.push(detail.message));
                      game.addEventListener('orbfall-ending', () => heard.push('ending'));
                    }""");
            tab.call("address => game.load(new URL(address, location))", StraySignal.ADDRESS);
            tab.call("replay => game.playReplay(replay)", run.replay());
            // Without a GPU, the frames would take longer than the ticks.
            tab.eval("void (window.requestAnimationFrame = () => 0)");
            for (int left = run.ticks(); left > 0; left -= 500) {
                tab.eval("void game.step(%d)".formatted(Math.min(left, 500)));
            }

            assertThat(tab.eval("[game.state().hash, ...heard]")).isEqualTo(List.of(run.hash(), "ending"));
        }
    }
}
