package orbfall.core.lua;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertTimeoutPreemptively;

import java.time.Duration;
import orbfall.core.Play;
import orbfall.core.json.BadFileException;
import orbfall.core.session.GameSnapshot;
import org.junit.jupiter.api.Test;

/** {@code -Dlua.fuzz=N} runs so many seeds. */
class LuaFuzzTest {
    private static final int SEEDS = Integer.getInteger("lua.fuzz", 60);
    private static final Duration PATIENCE = Duration.ofSeconds(20);

    @Test
    void noScriptCrashesHangsOrEscapesASnapshot() {
        int printed = 0;
        for (int seed = 0; seed < SEEDS; seed++) {
            String source = new LuaFuzzer(seed, /* usesGame= */ true).script();
            printed += assertTimeoutPreemptively(PATIENCE, () -> play(source), source);
        }
        assertThat(printed).isGreaterThan(SEEDS * 10);
    }

    @Test
    void aBrokenScriptIsRefusedByLineOrRuns() {
        int refused = 0;
        for (int seed = 0; seed < SEEDS; seed++) {
            String source = new LuaFuzzer(seed, /* usesGame= */ true).brokenScript();
            try {
                assertTimeoutPreemptively(PATIENCE, () -> play(source), source);
            } catch (BadFileException e) {
                assertThat(e).as(source).hasMessageFindingMatch("line [1-9]\\d* of the script: \\S|limit of 200000");
                refused++;
            }
        }
        assertThat(refused).isGreaterThan(SEEDS / 2);
    }

    /** Returns how many lines it printed. */
    private static int play(String source) {
        try {
            Play play = LuaPlay.run(source);
            GameSnapshot snapshot = play.session.snapshot();
            String hash = play.idle(3).world().hash();
            assertThat(LuaPlay.errors(play)).noneMatch(error -> error.contains(Sandbox.INTERNAL_ERROR));

            play.session.restore(snapshot);
            assertThat(play.idle(3).world().hash()).isEqualTo(hash);
            return play.signals().size();
        } catch (BadFileException e) {
            throw e;
        } catch (RuntimeException | AssertionError e) {
            throw new AssertionError(source, e);
        }
    }
}
