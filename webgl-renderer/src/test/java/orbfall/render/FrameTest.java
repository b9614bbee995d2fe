package orbfall.render;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.IntStream;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;

class FrameTest {
    @Test
    void keepsTheLightsNearestTheFocus() {
        Frame frame = new Frame();
        for (int x : List.of(12, 9, 2, 8, 11, 4, 1, 7, 10, 3, 6, 5)) {
            frame.addLight(new Vector3f(x, 0, 0), 5, Colour.WHITE, 1);
        }
        assertThat(IntStream.range(0, Frame.MOST_LIGHTS)
                        .mapToObj(i -> frame.lights.array()[i * Frame.LIGHT_FLOATS]))
                .containsExactlyInAnyOrder(1f, 2f, 3f, 4f, 5f, 6f, 7f, 8f);
    }
}
