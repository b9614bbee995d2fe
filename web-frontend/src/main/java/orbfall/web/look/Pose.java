package orbfall.web.look;

import static orbfall.core.look.AnimationClip.KEY_FLOATS;

import orbfall.core.look.AnimationClip;
import orbfall.core.look.AnimationClip.Channel;
import orbfall.core.look.Joint;
import orbfall.core.math.Scalars;
import org.joml.Matrix4x3f;
import org.joml.Vector3fc;

/** How far each joint is turned, moved and grown from rest. All zeros is the figure as it was described. */
public final class Pose {
    private static final int CHANNELS = 3;
    private static final float HALF_TURN = (float) Math.PI;

    /** A difference too small to see, in radians or in tiles. */
    private static final float AT_REST = 0.002f;

    /** An x, a y and a z for each slot. */
    private final float[] values = new float[Joint.values().length * CHANNELS * 3];

    /** A bit for each slot that is not at rest. Most are, and cost nothing. */
    private int slotsInUse;

    private static int slot(Joint joint, Channel channel) {
        return joint.index * CHANNELS + channel.index;
    }

    /** The shorter way round from one angle to another. */
    public static float turnBetween(float from, float to) {
        float turn = to - from;
        boolean isShort = turn >= -HALF_TURN && turn <= HALF_TURN;
        return isShort ? turn : turn - 2 * HALF_TURN * (float) Math.floor(turn / (2 * HALF_TURN) + 0.5f);
    }

    public void rest() {
        slotsInUse = 0;
    }

    private void set(int slot, float x, float y, float z) {
        values[3 * slot] = x;
        values[3 * slot + 1] = y;
        values[3 * slot + 2] = z;
        slotsInUse = x == 0 && y == 0 && z == 0 ? slotsInUse & ~(1 << slot) : slotsInUse | (1 << slot);
    }

    /** Sets the joints that a clip moves, as they are at a time from 0 to 1. */
    public void sample(AnimationClip clip, float time) {
        for (int i = 0; i < clip.tracks().size(); i++) {
            AnimationClip.Track track = clip.tracks().get(i);
            float[] keys = track.keys();
            int to = 0;
            while (to + KEY_FLOATS < keys.length && keys[to] < time) {
                to += KEY_FLOATS;
            }
            int from = Math.max(0, to - KEY_FLOATS);
            float share = time >= keys[to] || to == 0 ? 1 : (time - keys[from]) / (keys[to] - keys[from]);
            // A track of two keys is a steady spin or drift; longer ones ease in and out of each key.
            float eased = keys.length == 2 * KEY_FLOATS ? share : (float) Scalars.ease(share);
            set(
                    slot(track.joint(), track.channel()),
                    keys[from + 1] + (keys[to + 1] - keys[from + 1]) * eased,
                    keys[from + 2] + (keys[to + 2] - keys[from + 2]) * eased,
                    keys[from + 3] + (keys[to + 3] - keys[from + 3]) * eased);
        }
    }

    /** Goes a share of the way to another pose. Doing so each frame blends one clip into the next. */
    public void easeToward(Pose target, float share) {
        int either = slotsInUse | target.slotsInUse;
        for (int slot = 0; either >> slot != 0; slot++) {
            if ((either & (1 << slot)) != 0) {
                set(slot, eased(target, slot, 0, share), eased(target, slot, 1, share), eased(target, slot, 2, share));
            }
        }
    }

    /** Whether a joint is anywhere but where its parent puts it. */
    public boolean moves(Joint joint) {
        return (slotsInUse >> slot(joint, Channel.TURN) & 0b111) != 0;
    }

    /** Multiplies a joint's own movement onto its parent's transform. */
    public void apply(Joint joint, Vector3fc pivot, Matrix4x3f transform) {
        int move = slot(joint, Channel.MOVE);
        int grow = slot(joint, Channel.GROW);
        transform.translate(pivot.x() + get(move, 0), pivot.y() + get(move, 1), pivot.z() + get(move, 2));
        turn(slot(joint, Channel.TURN), transform);
        if (uses(grow)) {
            transform.scale(1 + get(grow, 0), 1 + get(grow, 1), 1 + get(grow, 2));
        }
        transform.translate(-pivot.x(), -pivot.y(), -pivot.z());
    }

    /** A limb nearly always swings about one axis alone. */
    private void turn(int slot, Matrix4x3f transform) {
        if (get(slot, 1) != 0) {
            transform.rotateY(get(slot, 1));
        }
        if (get(slot, 0) != 0) {
            transform.rotateX(get(slot, 0));
        }
        if (get(slot, 2) != 0) {
            transform.rotateZ(get(slot, 2));
        }
    }

    private float eased(Pose target, int slot, int axis, float share) {
        float from = get(slot, axis);
        float to = target.get(slot, axis);
        // Angles take the shorter way round, or a figure would unwind after a spin.
        float gap = slot % CHANNELS == Channel.TURN.index ? turnBetween(from, to) : to - from;
        return gap > -AT_REST && gap < AT_REST ? to : from + share * gap;
    }

    private boolean uses(int slot) {
        return (slotsInUse & (1 << slot)) != 0;
    }

    private float get(int slot, int axis) {
        return uses(slot) ? values[3 * slot + axis] : 0;
    }
}
