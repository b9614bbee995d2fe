package orbfall.web.loop;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.function.ToDoubleFunction;
import orbfall.render.Quality;
import org.junit.jupiter.api.Test;

class QualityControllerTest {
    private static final double FOUR_K = 3840 * 2160;

    /** Plays for a time on a machine whose frames take so long at a grade, and returns the grade of each frame. */
    private static List<QualityController.Grade> play(
            QualityController qualityController, int seconds, ToDoubleFunction<QualityController.Grade> frameMs) {
        List<QualityController.Grade> grades = new ArrayList<>();
        double elapsed = 0;
        while (elapsed < seconds * 1000) {
            double frame = Math.max(1000 / 60.0, frameMs.applyAsDouble(qualityController.grade()));
            grades.add(qualityController.grade());
            qualityController.record(frame, FOUR_K);
            elapsed += frame;
        }
        return grades;
    }

    @Test
    void itSettlesOnTheFinestGradeThatIsSmoothAndSeldomTriesAFinerOne() {
        QualityController qualityController = new QualityController(/* hasGpu= */ true);
        ToDoubleFunction<QualityController.Grade> laptop = grade -> grade.mostPixels() / 125_000;

        play(qualityController, 5, laptop);
        List<QualityController.Grade> later = play(qualityController, 600, laptop);

        assertThat(later.get(0).mostPixels()).isEqualTo(1920 * 1080);
        assertThat(later.stream().filter(later.get(0)::equals).count()).isGreaterThan(later.size() * 99L / 100);
    }

    @Test
    void itClimbsBackWhenTheMachineIsFreeAgain() {
        QualityController qualityController = new QualityController(/* hasGpu= */ true);

        play(qualityController, 8, grade -> grade.mostPixels() / 20_000);
        assertThat(qualityController.grade().quality()).isEqualTo(Quality.LOW);

        play(qualityController, 90, grade -> 1);
        assertThat(qualityController.grade()).isEqualTo(QualityController.HIGH);
    }

    @Test
    void aScreenThatShowsThirtyFramesWhateverIsDrawnKeepsItsQuality() {
        QualityController qualityController = new QualityController(/* hasGpu= */ true);
        play(qualityController, 10, grade -> 1000 / 30.0);

        assertThat(play(qualityController, 60, grade -> 1000 / 30.0)).containsOnly(QualityController.HIGH);
    }

    @Test
    void oneHitchChangesNothing() {
        QualityController qualityController = new QualityController(/* hasGpu= */ true);
        qualityController.record(900, FOUR_K);

        assertThat(play(qualityController, 5, grade -> 1)).containsOnly(QualityController.HIGH);
    }
}
