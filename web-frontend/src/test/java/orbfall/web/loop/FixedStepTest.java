package orbfall.web.loop;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class FixedStepTest {
    @ParameterizedTest
    @ValueSource(ints = {30, 60, 120, 144})
    void anyScreenGetsSixtyTicksASecond(int hertz) {
        FixedStep clock = new FixedStep();
        int ticks = IntStream.rangeClosed(0, 10 * hertz)
                .map(frame -> clock.ticksDue(frame * 1000.0 / hertz, 1))
                .sum();
        assertThat(ticks).isBetween(599, 600);
    }

    @Test
    void aFastScreenDrawsBetweenTicks() {
        FixedStep clock = new FixedStep();
        clock.ticksDue(0, 1);
        assertThat(clock.ticksDue(1000.0 / 240, 1)).isZero();
        assertThat(clock.between()).isCloseTo(0.25f, within(1e-4f));
    }

    @Test
    void aLongFrameIsCappedAndAPauseOwesNothing() {
        FixedStep clock = new FixedStep();
        clock.ticksDue(0, 1);
        assertThat(clock.ticksDue(600_000, 1)).isEqualTo(6);
        clock.interrupt();
        assertThat(clock.ticksDue(1_200_000, 1)).isZero();
    }

    @Test
    void halfSpeedRunsHalfAsManyTicks() {
        FixedStep clock = new FixedStep();

        int ticks = IntStream.rangeClosed(0, 600)
                .map(frame -> clock.ticksDue(frame * 1000.0 / 60, 0.5))
                .sum();

        assertThat(ticks).isBetween(299, 300);
    }
}
