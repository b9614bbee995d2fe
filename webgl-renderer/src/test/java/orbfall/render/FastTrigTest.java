package orbfall.render;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import org.junit.jupiter.api.Test;

class FastTrigTest {
    @Test
    void itAgreesWithMathToFourPlacesOverTwentyTurnsEachWay() {
        for (int hundredths = -12_600; hundredths <= 12_600; hundredths++) {
            float angle = hundredths / 100f;
            assertThat((double) FastTrig.sin(angle)).isCloseTo(Math.sin(angle), within(5e-5));
            assertThat((double) FastTrig.cos(angle)).isCloseTo(Math.cos(angle), within(5e-5));
        }
    }
}
