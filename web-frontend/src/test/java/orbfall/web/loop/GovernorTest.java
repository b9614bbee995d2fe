package orbfall.web.loop;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.function.ToDoubleFunction;
import orbfall.render.Quality;
import org.junit.jupiter.api.Test;

class GovernorTest {
    private static final double FOUR_K = 3840 * 2160;

    /** Plays for a time on a machine whose frames take so long at a grade, and returns the grade of each frame. */
    private static List<Governor.Grade> play(Governor governor, int seconds, ToDoubleFunction<Governor.Grade> frameMs) {
        List<Governor.Grade> grades = new ArrayList<>();
        double elapsed = 0;
        while (elapsed < seconds * 1000) {
            double frame = Math.max(1000 / 60.0, frameMs.applyAsDouble(governor.grade()));
            grades.add(governor.grade());
            governor.record(frame, FOUR_K);
            elapsed += frame;
        }
        return grades;
    }

    @Test
    void itSettlesOnTheFinestGradeThatIsSmoothAndSeldomTriesAFinerOne() {
        Governor governor = new Governor(/* hasGpu= */ true);
        ToDoubleFunction<Governor.Grade> laptop = grade -> grade.mostPixels() / 125_000;

        play(governor, 5, laptop);
        List<Governor.Grade> later = play(governor, 600, laptop);

        assertThat(later.get(0).mostPixels()).isEqualTo(1920 * 1080);
        assertThat(later.stream().filter(later.get(0)::equals).count()).isGreaterThan(later.size() * 99L / 100);
    }

    @Test
    void itClimbsBackWhenTheMachineIsFreeAgain() {
        Governor governor = new Governor(/* hasGpu= */ true);

        play(governor, 8, grade -> grade.mostPixels() / 20_000);
        assertThat(governor.grade().quality()).isEqualTo(Quality.LOW);

        play(governor, 90, grade -> 1);
        assertThat(governor.grade()).isEqualTo(Governor.HIGH);
    }

    @Test
    void aScreenThatShowsThirtyFramesWhateverIsDrawnKeepsItsQuality() {
        Governor governor = new Governor(/* hasGpu= */ true);
        play(governor, 10, grade -> 1000 / 30.0);

        assertThat(play(governor, 60, grade -> 1000 / 30.0)).containsOnly(Governor.HIGH);
    }

    @Test
    void oneHitchChangesNothing() {
        Governor governor = new Governor(/* hasGpu= */ true);
        governor.record(900, FOUR_K);

        assertThat(play(governor, 5, grade -> 1)).containsOnly(Governor.HIGH);
    }
}
