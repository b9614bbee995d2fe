package orbfall.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import com.microsoft.playwright.CDPSession;
import java.io.IOException;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.stream.Stream;
import orbfall.core.fuzz.FuzzCases;
import orbfall.core.fuzz.HeavyLevels;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * No level within the limits takes a second for one tick, with the handing over of its events. It is the page's
 * processor time that counts, so a busy machine does not fail it. {@code -Dtick.sweep} plays every heavy level and
 * thousands of the fuzzer's, and prints their times.
 */
class TickTimeIT {
    private static final boolean SWEEPS = Boolean.getBoolean("tick.sweep");
    private static final int FUZZ_CASES = SWEEPS ? 6000 : 60;
    private static final int FUZZ_TICKS = 120;

    /** A test's page mixes no sound, so its audio nodes never end. In time, their pile makes each collection slow. */
    private static final int CASES_PER_PAGE = 1000;

    /** The slowest of each sort. */
    private static final Set<String> QUICK_SHARE = Set.of(
            "a crate that refills itself",
            "a pair that spawn each other",
            "giants",
            "smart bombs",
            "fighters who hit one another",
            "menders on corpses",
            "giant crates that are flung",
            "waves that triggers wait for");

    /** Runs up to so many ticks, and stops early after a slow one, so that a batch is little longer than its worst tick. */
    private static final String STEP = """
            most => {
              const began = performance.now();
              let ticks = 0;
              do {
                const turn = Math.floor(++ticks / 10);
                game.step(1, { move: [1, turn % 3 - 1], strike: ticks % 8 === 0, icicle: turn % 4 === 1, jump: turn % 5 === 2 });
              } while (ticks < most && performance.now() - began < 20);
              return ticks;
            }""";

    private static GamePage game;
    private static CDPSession devTools;

    @BeforeAll
    static void open() {
        game = new GamePage().manual();
        // Without a GPU, a frame of 20,000 figures would drown the tick.
        game.eval("window.requestAnimationFrame = () => 0; undefined");
        devTools = game.page.context().newCDPSession(game.page);
        devTools.send("Performance.enable");
    }

    @AfterAll
    static void close() {
        game.close();
    }

    static Stream<HeavyLevels.Heavy> heavyLevels() {
        return HeavyLevels.all().stream().filter(level -> SWEEPS || QUICK_SHARE.contains(level.name()));
    }

    @ParameterizedTest
    @MethodSource("heavyLevels")
    void aHeavyLevel(HeavyLevels.Heavy level) {
        game.load(level.text());

        assertQuick(level.name(), slowestOf(level.ticks()));
    }

    @ParameterizedTest
    @ValueSource(strings = {"level-scripts", "level-land", "level-boss", "level-brawl"})
    void theFuzzersLevels(String name) throws IOException {
        IntFunction<String> cases = FuzzCases.of(name);
        double slowest = 0;
        int slowestCase = 0;
        int played = 0;
        for (int number = 0; number < FUZZ_CASES; number++) {
            if (number > 0 && number % CASES_PER_PAGE == 0) {
                close();
                open();
            }
            if (loads(cases.apply(number))) {
                // A Brawl's first wave is long in coming.
                double seconds = slowestOf(name.equals("level-brawl") ? 2 * FUZZ_TICKS : FUZZ_TICKS);
                slowestCase = seconds > slowest ? number : slowestCase;
                slowest = Math.max(slowest, seconds);
                played++;
            }
        }

        assertThat(played).as("files that reached the rules").isGreaterThan(FUZZ_CASES / 10);
        assertQuick("case " + slowestCase + " of " + name + ", the slowest of " + played, slowest);
    }

    private static boolean loads(String level) {
        // The save keeps a run for every level, and thousands of them would make each load slow.
        game.eval("localStorage.clear()");
        return (Boolean) game.page.evaluate("level => game.load(level).then(() => true, () => false)", level);
    }

    private static void assertQuick(String level, double seconds) {
        if (SWEEPS) {
            System.out.printf("%5.0f ms  %s%n", seconds * 1000, level);
        }
        assertThat(seconds).as("seconds for a tick of %s", level).isPositive().isLessThan(1);
        assertThat(game.number("game.state().tick")).as("ticks played").isPositive();
    }

    private static double slowestOf(int ticks) {
        double slowest = 0;
        for (int left = ticks; left > 0; ) {
            double before = processorSeconds();
            left -= ((Number) game.page.evaluate(STEP, left)).intValue();
            slowest = Math.max(slowest, processorSeconds() - before);
        }
        return slowest;
    }

    private static double processorSeconds() {
        for (var element : devTools.send("Performance.getMetrics").getAsJsonArray("metrics")) {
            JsonObject metric = element.getAsJsonObject();
            if (metric.get("name").getAsString().equals("ThreadTime")) {
                return metric.get("value").getAsDouble();
            }
        }
        throw new AssertionError("Chromium reports no ThreadTime");
    }
}
