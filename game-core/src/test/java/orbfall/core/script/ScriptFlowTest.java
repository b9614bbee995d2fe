package orbfall.core.script;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import orbfall.core.Play;
import orbfall.core.Room;
import orbfall.core.math.Scalars;
import org.junit.jupiter.api.Test;

/** Waits, repeats and loops over entities. */
class ScriptFlowTest {
    private static Play run(String script) {
        return Room.flat(30, 30)
                .start(1, 1, 1)
                .entity("boss", "dummy", 15, 1, 15, "'onInit': [" + script + "]")
                .play();
    }

    private static List<Object> ticksOfSignals(Play play) {
        return play.events("signal").stream().map(event -> event.get("tick")).toList();
    }

    private static List<Long> headingsOfStars(Play play) {
        return play.all("star").stream()
                .map(star -> Math.round(Math.toDegrees(Math.atan2(star.body.course.z, star.body.course.x))))
                .toList();
    }

    private static String stars(String repeat, String more) {
        return "{" + repeat + ", 'do': [{'spawn': 'star', 'velocity': [0.01, 0, 0]}" + more + "]}";
    }

    @Test
    void aWaitPutsOffTheRestOfEveryListThatHoldsIt() {
        Play play = run("{'if': {}, 'then': [{'repeat': 2, 'do': [{'wait': 10}, {'signal': 'a'}]}, {'signal': 'b'}]},"
                        + "{'wait': 5}, {'signal': 'c'}")
                .idle(40);

        assertThat(play.signals()).containsExactly("a", "a", "b", "c");
        assertThat(ticksOfSignals(play)).containsExactly(10.0, 20.0, 20.0, 25.0);
    }

    @Test
    void aPatternEndsWithItsEntityButAScriptOfItsDeathGoesOn() {
        Play play = Room.flat(9, 3)
                .entity(
                        "boss",
                        "dummy",
                        5,
                        1,
                        1,
                        "'onInit': [{'wait': 20}, {'signal': 'pattern'}]",
                        "'onDeath': [{'wait': 200}, {'signal': 'last words'}]")
                .play();

        play.idle(5).damage("boss", 99).idle(210);

        assertThat(play.has("boss")).isFalse();
        assertThat(play.signals()).containsExactly("last words");
    }

    @Test
    void aRepeatMakesFansAndRings() {
        assertThat(headingsOfStars(run(stars("'repeat': 3, 'spread': 60", "")))).containsExactly(-30L, 0L, 30L);
        assertThat(headingsOfStars(run(stars("'repeat': 4, 'spread': 360, 'turn': 10", ""))))
                .containsExactly(10L, 100L, -170L, -80L);
    }

    @Test
    void aSpiralKeepsItsAnglesAcrossItsWaits() {
        Play play = run(
                "{'repeat': 2, 'spread': 360, 'do': [" + stars("'repeat': 2, 'spread': 20", ", {'wait': 3}") + "]}");

        assertThat(headingsOfStars(play.idle(2))).containsExactly(-10L);
        assertThat(headingsOfStars(play.idle(10))).containsExactly(-10L, 10L, 170L, -170L);
    }

    @Test
    void theSineIsTrueAllRound() {
        for (int degrees = -720; degrees <= 720; degrees += 7) {
            assertThat(Scalars.sine(degrees)).isCloseTo(Math.sin(Math.toRadians(degrees)), within(1e-9));
        }
    }

    @Test
    void eachRunsForEveryEntityOfAModelAndHoldsNothingUp() {
        Play play = Room.flat(9, 3)
                .entity("one", "pot", 4, 1, 1)
                .entity("two", "pot", 6, 1, 1)
                .entity("other", "crate", 8, 1, 1)
                .with(
                        "'triggers': [{'do': [{'each': 'pot', 'do': [{'wait': 5}, {'kill': '@self'}]}, {'signal': 'on'}]}]")
                .play()
                .idle(1);

        assertThat(play.signals()).containsExactly("on");
        assertThat(play.all("pot")).hasSize(2);
        assertThat(play.idle(5).all("pot")).isEmpty();
        assertThat(play.has("other")).isTrue();
    }

    @Test
    void repeatsWithinRepeatsAndEndlessWaitingEachEndInOneError() {
        String loop = "{'repeat': 10000, 'do': [%s]}";
        Play spinning = run(loop.formatted(loop.formatted(loop.formatted(""))));
        Play waiting = run("{'repeat': 3, 'do': [" + loop.formatted("{'each': 'dummy', 'do': [{'wait': 3600}]}") + "]}")
                .idle(2);

        assertThat(spinning.events("error")).hasSize(1);
        assertThat(waiting.events("error")).singleElement().asString().contains("waiting scripts");
    }
}
