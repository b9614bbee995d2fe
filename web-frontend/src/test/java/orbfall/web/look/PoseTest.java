package orbfall.web.look;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import orbfall.core.look.AnimationClip;
import orbfall.core.look.AnimationClip.Channel;
import orbfall.core.look.Joint;
import org.joml.Matrix4x3f;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;

class PoseTest {
    private static AnimationClip.Track still(Channel channel, float x, float y, float z) {
        return new AnimationClip.Track(Joint.HEAD, channel, new float[] {0, x, y, z});
    }

    @Test
    void aJointMovesTurnsAndGrowsAboutItsPivot() {
        Pose pose = new Pose();
        pose.sample(
                new AnimationClip(List.of(
                        still(Channel.MOVE, 0.1f, 0.2f, 0.3f),
                        still(Channel.TURN, 0.4f, -1.5f, 2.6f),
                        still(Channel.GROW, 0.5f, -0.25f, 1))),
                0);
        Matrix4x3f parent = new Matrix4x3f().translate(3, 4, 5).rotateY(1);
        Matrix4x3f posed = new Matrix4x3f();

        pose.apply(Joint.HEAD, new Vector3f(1, 2, 3), parent, posed);

        Matrix4x3f expected = parent.translate(1.1f, 2.2f, 3.3f)
                .rotateYXZ(-1.5f, 0.4f, 2.6f)
                .scale(1.5f, 0.75f, 2)
                .translate(-1, -2, -3);
        assertThat(posed.get(new float[12])).containsExactly(expected.get(new float[12]), within(1e-3f));
    }
}
