package orbfall.web.look;

import java.util.Arrays;
import org.joml.Matrix4x3f;
import org.joml.Vector3fc;

/** How far each joint is turned, moved and grown from rest. All zeros is the figure as it was described. */
public final class Pose {
    /** What a clip can do to a joint; each has an x, a y and a z. */
    enum Channel {
        TURN(0),
        MOVE(3),
        GROW(6);

        final int offset;

        Channel(int offset) {
            this.offset = offset;
        }
    }

    private static final int JOINT_VALUES = 9;
    private static final float FULL_TURN = (float) (2 * Math.PI);

    final float[] values = new float[Joint.values().length * JOINT_VALUES];

    static int slot(Joint joint, Channel channel) {
        return joint.index * JOINT_VALUES + channel.offset;
    }

    /** The shorter way round from one angle to another. */
    public static float turnBetween(float from, float to) {
        return to - from - FULL_TURN * (float) Math.floor((to - from) / FULL_TURN + 0.5f);
    }

    public void rest() {
        Arrays.fill(values, 0);
    }

    /** Goes a share of the way to another pose. Doing so each frame blends one clip into the next. */
    public void easeToward(Pose target, float share) {
        for (int i = 0; i < values.length; i++) {
            // After a spin, the long way round would unwind it.
            boolean isAngle = i % JOINT_VALUES < Channel.MOVE.offset;
            values[i] += share * (isAngle ? turnBetween(values[i], target.values[i]) : target.values[i] - values[i]);
        }
    }

    /** Multiplies a joint's own movement onto its parent's transform. */
    public void apply(Joint joint, Vector3fc pivot, Matrix4x3f transform) {
        int turn = slot(joint, Channel.TURN);
        int move = slot(joint, Channel.MOVE);
        int grow = slot(joint, Channel.GROW);
        transform.translate(pivot.x() + values[move], pivot.y() + values[move + 1], pivot.z() + values[move + 2]);
        if (values[turn] != 0 || values[turn + 1] != 0 || values[turn + 2] != 0) {
            transform.rotateYXZ(values[turn + 1], values[turn], values[turn + 2]);
        }
        transform.scale(1 + values[grow], 1 + values[grow + 1], 1 + values[grow + 2]);
        transform.translate(-pivot.x(), -pivot.y(), -pivot.z());
    }
}
