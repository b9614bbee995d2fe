package orbfall.render;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.joml.Matrix4x3f;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;

class FrameTest {
    @Test
    void aPartIsPlacedByItsJointAndThenByItself() {
        Matrix4x3f joint = new Matrix4x3f().translate(1, 2, 3).rotateXYZ(0.3f, 0.5f, 0.7f);
        Matrix4x3f local =
                new Matrix4x3f().translate(4, 5, 6).rotateZYX(1, 2, 3).scale(2, 3, 4);
        Frame frame = new Frame();

        frame.instances.add(Shape.BOX, joint, local, Colour.WHITE, 0);

        assertThat(Arrays.copyOf(frame.instances.of(Shape.BOX).array(), 12))
                .containsExactly(joint.mul(local).getTransposed(new float[12]), within(1e-5f));
    }

    @Test
    void aMergedShapeLosesOnlyItsUnderside() {
        Mesh mesh = new Mesh(Quality.LOW);

        mesh.add(Shape.BOX, new Matrix4x3f());

        int whole = Shape.BOX.coarseMesh(1).indexCount();
        assertThat(mesh.indexCount()).isEqualTo(whole - 4 * 3);
    }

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
