package orbfall.web.look;

import static orbfall.core.look.AnimationClip.KEY_FLOATS;

import java.util.List;
import orbfall.core.look.AnimationClip;
import orbfall.core.look.AnimationClip.Channel;
import orbfall.core.look.Joint;
import orbfall.core.math.Scalars;
import orbfall.render.FastTrig;
import org.joml.Matrix4x3f;
import org.joml.Matrix4x3fc;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** How far each joint is turned, moved and grown from rest. All zeros is the figure as it was described. */
public final class Pose {
    private static final int CHANNELS = 3;
    private static final float HALF_TURN = (float) Math.PI;

    /** A difference too small to see, in radians or in tiles. */
    private static final float AT_REST = 0.002f;

    /** An x, a y and a z for each slot. Those of a slot that is at rest are zero. */
    private final float[] values = new float[Joint.values().length * CHANNELS * 3];

    /** A bit for each slot that is not at rest. Most are, and cost nothing. */
    private int slotsInUse;

    private final Vector3f turnedPivot = new Vector3f();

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
        while (slotsInUse != 0) {
            set(Integer.numberOfTrailingZeros(slotsInUse), 0, 0, 0);
        }
    }

    private void set(int slot, float x, float y, float z) {
        values[3 * slot] = x;
        values[3 * slot + 1] = y;
        values[3 * slot + 2] = z;
        slotsInUse = x == 0 && y == 0 && z == 0 ? slotsInUse & ~(1 << slot) : slotsInUse | (1 << slot);
    }

    /** Sets the joints that a clip moves, as they are at a time from 0 to 1. */
    public void sample(AnimationClip clip, float time) {
        List<AnimationClip.Track> tracks = clip.tracks();
        for (int i = 0; i < tracks.size(); i++) {
            AnimationClip.Track track = tracks.get(i);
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
        // Each round clears the lowest bit.
        for (int slots = slotsInUse | target.slotsInUse; slots != 0; slots &= slots - 1) {
            int slot = Integer.numberOfTrailingZeros(slots);
            boolean isTurn = slot % CHANNELS == Channel.TURN.index;
            set(
                    slot,
                    eased(get(slot, 0), target.get(slot, 0), share, isTurn),
                    eased(get(slot, 1), target.get(slot, 1), share, isTurn),
                    eased(get(slot, 2), target.get(slot, 2), share, isTurn));
        }
    }

    /** Whether a joint is anywhere but where its parent puts it. */
    public boolean moves(Joint joint) {
        return (slotsInUse >> slot(joint, Channel.TURN) & 0b111) != 0;
    }

    /** Sets {@code out} to a joint's transform: its own movement about its pivot, on its parent's. */
    public void apply(Joint joint, Vector3fc pivot, Matrix4x3fc parent, Matrix4x3f out) {
        int move = slot(joint, Channel.MOVE);
        turnAndGrow(slot(joint, Channel.TURN), slot(joint, Channel.GROW), out);
        out.transformDirection(pivot, turnedPivot);
        out.setTranslation(
                pivot.x() + get(move, 0) - turnedPivot.x,
                pivot.y() + get(move, 1) - turnedPivot.y,
                pivot.z() + get(move, 2) - turnedPivot.z);
        parent.mul(out, out);
    }

    /** Turns about y, x and z, and then scales. It is written out, as JOML would multiply four matrices for it. */
    private void turnAndGrow(int turn, int grow, Matrix4x3f out) {
        float sinX = sine(get(turn, 0));
        float sinY = sine(get(turn, 1));
        float sinZ = sine(get(turn, 2));
        float cosX = cosine(get(turn, 0));
        float cosY = cosine(get(turn, 1));
        float cosZ = cosine(get(turn, 2));
        float width = 1 + get(grow, 0);
        float height = 1 + get(grow, 1);
        float depth = 1 + get(grow, 2);
        out.set(
                (cosY * cosZ + sinY * sinX * sinZ) * width,
                cosX * sinZ * width,
                (cosY * sinX * sinZ - sinY * cosZ) * width,
                (sinY * sinX * cosZ - cosY * sinZ) * height,
                cosX * cosZ * height,
                (sinY * sinZ + cosY * sinX * cosZ) * height,
                sinY * cosX * depth,
                -sinX * depth,
                cosY * cosX * depth,
                0,
                0,
                0);
    }

    /** A limb nearly always swings about one axis alone. */
    private static float sine(float angle) {
        return angle == 0 ? 0 : FastTrig.sin(angle);
    }

    private static float cosine(float angle) {
        return angle == 0 ? 1 : FastTrig.cos(angle);
    }

    private static float eased(float from, float to, float share, boolean isTurn) {
        // Angles take the shorter way round, or a figure would unwind after a spin.
        float gap = isTurn ? turnBetween(from, to) : to - from;
        return gap > -AT_REST && gap < AT_REST ? to : from + share * gap;
    }

    private float get(int slot, int axis) {
        return values[3 * slot + axis];
    }
}
