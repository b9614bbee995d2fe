package orbfall.e2e;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.util.List;
import orbfall.core.level.Realm;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** Snapshots in the element. {@code -Drollback.sweep} rolls back through all of every room. */
@Tag("untimed")
class RollbackIT {
    private static final boolean SWEEPS = Boolean.getBoolean("rollback.sweep");

    /**
     * After a lead, plays so many ticks once. Then plays them again, going back 1 to 8 ticks at every tick. Returns the
     * first hashes, or throws at the first tick that differs. A replay that is playing overrides the random input.
     */
    private static final String ROLL_BACK = """
            ([lead, ticks, isParty]) => {
              const inputAt = tick => {
                const bits = Math.imul(1 + Math.floor(tick / 9), 0x9e3779b1) >>> 8;
                const [jump, strike, use, icicle, boomerang] = [1, 2, 4, 8, 16].map(bit => (bits & bit) > 0);
                return { move: [(bits >> 5) % 3 - 1, (bits >> 9) % 3 - 1], jump, strike, use, icicle, boomerang };
              };
              const seat = tick => {
                const wanted = [4, 2, 3, 1][Math.floor(tick / 23) % 4];
                while (game.state().players.length < wanted) game.join();
                while (game.state().players.length > wanted) game.leave(game.state().players[tick % 2].id);
                return game.state().players.map((_, index) => inputAt(tick + 100 * index));
              };
              const play = tick => JSON.stringify([game.step(1, isParty ? seat(tick) : inputAt(tick)), game.state().hash]);
              game.step(lead);
              const before = [game.snapshot()];
              const outcomes = Array.from({ length: ticks }, (_, tick) => play(tick));
              game.restore(before[0]);
              for (let now = 0; now < ticks; now++) {
                play(now);
                const from = Math.max(0, now - now * 5 % 8);
                game.restore(before[from]);
                for (let tick = from; tick <= now; tick++) {
                  if (play(tick) !== outcomes[tick]) throw new Error(`Tick ${lead + tick} differs from ${lead + from}`);
                }
                before.push(game.snapshot());
              }
              return outcomes.map(outcome => JSON.parse(outcome)[1]);
            }""";

    private static List<String> rooms() {
        return SWEEPS ? Walkthrough.CONTENT.rooms : List.of("boneyard", "frost-ford", "lamp-room", "brawl-meadow");
    }

    @Test
    void underTheBotTheHashesAreStillThoseOfTheJvm() {
        try (GamePage game = new GamePage().manual()) {
            for (String room : rooms()) {
                Walkthrough jvm = Walkthrough.of(room, Realm.MAIN, 1);
                int lead = SWEEPS ? 0 : jvm.ticks() / 2;
                int ticks = Math.min(jvm.ticks() - lead, SWEEPS ? 1000 : 100);
                game.page.evaluate("replay => game.playReplay(replay)", jvm.replay());

                assertThat(game.page.evaluate(ROLL_BACK, List.of(lead, ticks)))
                        .as(room)
                        .isEqualTo(jvm.hashes().subList(lead, lead + ticks));
            }
        }
    }

    @Test
    void underRandomInputWithOneToFourPlayersWhoComeAndGo() {
        try (GamePage game = new GamePage().manual()) {
            for (String room : rooms()) {
                game.load(Walkthrough.CONTENT.room(room));

                assertThat((List<?>) game.page.evaluate(ROLL_BACK, List.of(160, 100, true)))
                        .as(room)
                        .hasSize(100)
                        .doesNotHaveDuplicates();
            }
        }
    }

    @Test
    void thePictureAndTheHudFollowARestore() throws IOException {
        try (GamePage game = new GamePage().manual()) {
            // The land's shadows are drawn once, swayed as they then are, so the first frame must be the one to
            // compare.
            game.eval("window.wantsPicture = true");
            game.page.evaluate("""
                    async level => {
                      await game.load(level);
                      game.step(1, { move: [1, 0] });
                      game.step(300);
                      window.kept = game.snapshot();
                    }""", GamePage.level("'entities': [{'id': 'tree', 'model': 'tree', 'at': [4, 1, 0.5]}]"));
            BufferedImage before = game.picture();
            String hud = game.hud("hearts").getAttribute("aria-label");

            game.eval("game.kill('tree'); game.damage('player', 2); game.step(90, { move: [1, 0] })");
            double changed = difference(before, game.picture());
            assertThat(game.hud("hearts").getAttribute("aria-label")).isNotEqualTo(hud);
            game.eval("game.restore(kept)");

            assertThat(difference(before, game.picture())).isLessThan(changed / 100);
            assertThat(game.hud("hearts").getAttribute("aria-label")).isEqualTo(hud);
        }
    }

    @Test
    void aGameOverIsUndoneAPauseIsKeptAndAStrangerIsRefused() {
        try (GamePage game = new GamePage().manual()) {
            game.load(GamePage.level("'name': 'Strip'"));
            game.eval("window.kept = game.snapshot()");
            game.eval("for (let life = 0; life < 3; life++) { game.step(20); game.kill('player'); game.step(15); }");
            assertThat(game.screen()).isNotEqualTo("none");

            game.eval("game.restore(kept)");
            assertThat(game.screen()).isEqualTo("none");
            assertThat(game.number("game.state().player.lives")).isEqualTo(3);
            assertThat(game.eval("game.pause(), game.restore(kept), game.state().paused"))
                    .isEqualTo(true);

            assertThatThrownBy(() -> game.eval("game.restore({})")).hasMessageContaining("snapshot() returned");
            game.load(GamePage.level("'name': 'Strip'"));
            assertThatThrownBy(() -> game.eval("game.restore(kept)")).hasMessageContaining("another load");
            assertThat(game.number("game.step(5), game.state().tick")).isEqualTo(5);
        }
    }

    @Test
    void aSnapshotFromBeforeTheElementWasMovedIsRefused() {
        try (GamePage game = new GamePage().manual()) {
            game.eval("window.kept = game.snapshot(); game.remove()");
            game.awaitFrame();
            game.eval("document.body.append(game)");

            assertThatThrownBy(() -> game.awaitReady().eval("game.restore(kept)"))
                    .hasMessageContaining("another load");
            assertThat(game.number("game.step(5), game.state().tick")).isEqualTo(5);
        }
    }

    /** A search takes its snapshots in one task. These would come to 300 MB if they were kept until it ends. */
    @Test
    void snapshotsThatALoopLetsGoOfAreFreedWhileItRuns() {
        try (GamePage game = new GamePage().manual()) {
            double grownBytes = game.number("""
                    () => {
                      const before = performance.memory.usedJSHeapSize;
                      for (let i = 0; i < 10000; i++) game.restore(game.snapshot());
                      return performance.memory.usedJSHeapSize - before;
                    }""");

            assertThat(grownBytes).isNotZero().isLessThan(100e6);
        }
    }

    /** The share of the pixels that differ. */
    private static double difference(BufferedImage one, BufferedImage other) {
        int differing = 0;
        for (int y = 0; y < one.getHeight(); y++) {
            for (int x = 0; x < one.getWidth(); x++) {
                differing += one.getRGB(x, y) == other.getRGB(x, y) ? 0 : 1;
            }
        }
        return differing / (double) (one.getWidth() * one.getHeight());
    }

    @Test
    void aRestoreInPlayDoesNotRedrawTheSettings() {
        try (GamePage game = new GamePage().manual()) {
            assertThat(game.number("""
                    const observer = new MutationObserver(() => {});
                    const snapshot = (game.step(5), game.snapshot());
                    observer.observe(game.shadowRoot.querySelector('[name=text_size]').closest('.screen'), { subtree: true, childList: true, attributes: true });
                    game.restore(snapshot);
                    observer.takeRecords().length""")).isZero();
        }
    }
}
