package orbfall.render;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.joml.Matrix4x3f;
import org.joml.Matrix4x3fc;

/** This frame's instances of each shape. All the instances of one shape take a single draw call. */
@SuppressWarnings("EnumOrdinal") // Plain arrays, since this is filled once for every part of every figure.
public final class InstanceBatches {
    /** Three rows of a transform, then colour and glow. */
    public static final int INSTANCE_FLOATS = 16;

    /** Of one shape. Bounds a frame where a level crowds thousands of elaborate figures into view. */
    private static final int MOST_INSTANCES = 50_000;

    private static final Matrix4x3fc IDENTITY = new Matrix4x3f();

    private final FloatList[] batches = new FloatList[Shape.values().length];
    private final int[] featured = new int[batches.length];

    public final List<Guest> guests = new ArrayList<>();
    private int featuredGuests;

    InstanceBatches() {
        Arrays.setAll(batches, i -> new FloatList());
    }

    public void add(Shape shape, Matrix4x3fc m, int colour, float glow) {
        add(shape, IDENTITY, m, colour, glow);
    }

    /** Adds a part that {@code local} places on a joint. It multiplies as it writes: a crowd has thousands. */
    public void add(Shape shape, Matrix4x3fc joint, Matrix4x3fc local, int colour, float glow) {
        FloatList batch = of(shape);
        if (batch.size() >= MOST_INSTANCES * INSTANCE_FLOATS) {
            return;
        }
        int at = batch.extend(INSTANCE_FLOATS);
        float[] values = batch.array();
        putRow(values, at, joint.m00(), joint.m10(), joint.m20(), joint.m30(), local);
        putRow(values, at + 4, joint.m01(), joint.m11(), joint.m21(), joint.m31(), local);
        putRow(values, at + 8, joint.m02(), joint.m12(), joint.m22(), joint.m32(), local);
        values[at + 12] = Colour.red(colour);
        values[at + 13] = Colour.green(colour);
        values[at + 14] = Colour.blue(colour);
        values[at + 15] = glow;
    }

    /** Marks everything added so far to show as a silhouette where a mesh hides it. */
    public void featureAll() {
        for (int i = 0; i < featured.length; i++) {
            featured[i] = batches[i].size() / INSTANCE_FLOATS;
        }
        featuredGuests = guests.size();
    }

    public FloatList of(Shape shape) {
        return batches[shape.ordinal()];
    }

    public int count(Shape shape) {
        return of(shape).size() / INSTANCE_FLOATS;
    }

    public int featuredCount(Shape shape) {
        return featured[shape.ordinal()];
    }

    public int featuredGuests() {
        return featuredGuests;
    }

    void clear() {
        for (FloatList batch : batches) {
            batch.clear();
        }
        Arrays.fill(featured, 0);
        guests.clear();
        featuredGuests = 0;
    }

    /** Writes the product of a row and a matrix. */
    private static void putRow(float[] values, int at, float x, float y, float z, float w, Matrix4x3fc m) {
        values[at] = x * m.m00() + y * m.m01() + z * m.m02();
        values[at + 1] = x * m.m10() + y * m.m11() + z * m.m12();
        values[at + 2] = x * m.m20() + y * m.m21() + z * m.m22();
        values[at + 3] = x * m.m30() + y * m.m31() + z * m.m32() + w;
    }
}
