package orbfall.core.sim;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import orbfall.core.Play;
import orbfall.core.event.EventType;
import orbfall.core.fuzz.HeavyLevels;
import orbfall.core.level.Level;
import orbfall.core.math.WorkBudget;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A tick's work is bounded, and grows no faster than what the room holds. The browser tests time it. */
class WorkBudgetTest {
    private static Play play(String models, String fields) {
        return Play.of(HeavyLevels.level(models, fields), "heavy", 0);
    }

    /** The processor time of the quickest of some ticks, which is the one least disturbed. */
    private static long nanosOfATick(Play play) {
        ThreadMXBean clock = ManagementFactory.getThreadMXBean();
        long least = Long.MAX_VALUE;
        for (int tick = 0; tick < 25; tick++) {
            long before = clock.getCurrentThreadCpuTime();
            play.idle(1);
            least = Math.min(least, clock.getCurrentThreadCpuTime() - before);
        }
        return least;
    }

    @Test
    void theLastOfAHeapIsTaken() {
        Play play = play(
                "",
                HeavyLevels.entities(
                                300,
                                i -> i < 299
                                        ? "'knife', 'at': [3, 1, 1.5]"
                                        : "'coin', 'id': 'prize', 'at': [3, 1, 1.5]")
                        + ", 'goal': {'take': 'prize'}");

        assertThat(play.hold(Play.EAST, 30).saw("finished")).isTrue();
    }

    @Test
    void oneSwingHitsAllOfAHeapAsLargeAsARoomMayHold() {
        Play play = play("", HeavyLevels.entities(Level.MOST_ENTITIES, i -> "'pot', 'at': [2.5, 1, 1.5]"));

        play.tap(Play.STRIKE).idle(10);

        assertThat(play.all("pot")).isEmpty();
        assertThat(play.events("error")).isEmpty();
    }

    @Test
    void theLastSolidOfAHeapIsStoodOn() {
        Play play = play(
                "", HeavyLevels.entities(301, i -> i < 300 ? "'pot', 'at': [9, 1, 9]" : "'platform', 'at': [9, 3, 9]"));

        assertThat(play.spawn("it", "dummy", 9, 5, 9)
                        .idle(60)
                        .entity("it")
                        .position()
                        .y())
                .isEqualTo(3.4);
    }

    @Test
    void anEnemyNoticesTheLastOfManyWeapons() {
        Play play = play(
                "",
                HeavyLevels.entities(
                        302,
                        i -> i < 300
                                ? "'knife', 'at': [17, 1, 17]"
                                : i == 300
                                        ? "'sword', 'id': 'sword', 'at': [22, 1, 22]"
                                        : "'sentry', 'at': [22.5, 1, 22]"));

        assertThat(play.idle(5).events("pickup", "sword")).hasSize(1);
    }

    @Test
    void theLastWaveOfAFullRoomComes() {
        Play play = play(
                "",
                HeavyLevels.entities(Level.MOST_ENTITIES - 1, i -> "'coin', 'at': [9, 1, 9]") + ", "
                        + HeavyLevels.waves(1));

        assertThat(play.idle(2).has("e0")).isTrue();
        assertThat(play.events("error")).isEmpty();
    }

    @Test
    void everyEntityOfAFullRoomRunsItsScript() {
        Play play = play(
                "'it': {'onInit': [{'signal': 'here'}]}",
                HeavyLevels.entities(Level.MOST_ENTITIES, i -> "'it', 'at': [9, 1, 9]"));

        assertThat(play.signals()).hasSize(Level.MOST_ENTITIES);
    }

    @ParameterizedTest
    @CsvSource({"1, 0", "4, 0", "1, 0.9"})
    void aHeapOrATowerOfCratesCostsAFewStepsForEach(double height, double spacing) {
        Play play = play("", HeavyLevels.entities(2000, i -> "'crate', 'at': [9, " + (height + i * spacing) + ", 9]"));

        for (int tick = 0; tick < 40; tick++) {
            int landings = play.cues(EventType.LANDED).size();
            int steps = WorkBudget.PER_TICK - play.idle(1).world().budget.left();
            landings = play.cues(EventType.LANDED).size() - landings;
            assertThat(steps - landings * WorkBudget.CUE).isBetween(2000, 2000 * 40);
        }
        assertThat(play.all("crate").get(1999).position().y()).isCloseTo(1 + 1999 * spacing, within(1e-6));
    }

    @Test
    void aFastMoveThroughAHeapEndsWhereTheBudgetDoes() {
        Play play = play(
                "'gun': {'onInit': [{'spawn': 'dummy', 'id': 'it', 'velocity': [50, 0, 0]}]}",
                HeavyLevels.entities(
                        Level.MOST_ENTITIES - 9,
                        i -> i == 0 ? "'gun', 'at': [5, 9, 9]" : "'platform', 'at': [9, 3, 9]"));

        play.idle(1);

        assertThat(play.entity("it").position().x()).isBetween(10.0, 40.0);
        assertThat(play.events("error")).singleElement().asString().contains("steps of work a tick");
    }

    @Test
    void aBrawlInAHeapLandsNoMoreBlowsThanTheBudgetPaysFor() {
        Play play = play(
                "'it': {'extends': 'dummy', 'health': 999, 'animations': {'flinch': null, 'idle': {'hits': ["
                        + "{'from': 0, 'to': 9, 'round': true, 'reach': 16, 'friendlyFire': true}]}}}",
                HeavyLevels.entities(Level.MOST_ENTITIES, i -> "'it', 'at': [30, 1, 30]"));

        assertThat(play.idle(1).events("hit").size())
                .isBetween(Level.MOST_ENTITIES / 2, WorkBudget.PER_TICK / WorkBudget.PUBLIC_EVENT);
    }

    @Test
    void tenTimesTheWavesCostAboutTenTimesAsMuch() {
        Play few = play("", HeavyLevels.waves(400));
        Play many = play("", HeavyLevels.waves(4000));
        // Compiles the code, so that both are timed in the same.
        nanosOfATick(many);

        assertThat(nanosOfATick(many)).isLessThan(40 * nanosOfATick(few));
    }

    @Test
    void aRoomThatIsPastTheBudgetSaysSoOnceAndCanStillBeWon() {
        Play play = play(
                "",
                HeavyLevels.entities(5000, i -> "'spring', 'fixed': false, 'at': [30, 1, 30]")
                        + ", 'triggers': [{'area': {'min': [3, 0, 0], 'max': [4, 9, 9]}, 'do': [{'signal': 'passed'}]}]"
                        + ", 'goal': {'min': [4, 0, 0], 'max': [5, 9, 9]}");

        play.hold(Play.EAST, 30);

        assertThat(play.events("error")).singleElement().asString().contains("steps of work a tick");
        assertThat(play.signals()).containsExactly("passed");
        assertThat(play.saw("finished")).isTrue();
    }
}
