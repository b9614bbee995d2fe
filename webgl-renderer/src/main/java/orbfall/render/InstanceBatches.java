package orbfall.render;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.joml.Matrix4x3fc;

/** This frame's instances of each shape. All the instances of one shape take a single draw call. */
@SuppressWarnings("EnumOrdinal") // Plain arrays, since this is filled once for every part of every figure.
public final class InstanceBatches {
    /** Three rows of a transform, then colour and glow. */
    public static final int INSTANCE_FLOATS = 16;

    /** Of one shape. Bounds a frame where a level crowds thousands of elaborate figures into view. */
    private static final int MOST_INSTANCES = 50_000;

    private final FloatList[] batches = new FloatList[Shape.values().length];
    private final int[] featured = new int[batches.length];

    public final List<Guest> guests = new ArrayList<>();
    private int featuredGuests;

    InstanceBatches() {
        Arrays.setAll(batches, i -> new FloatList());
    }

    public void add(Shape shape, Matrix4x3fc m, int colour, float glow) {
        FloatList batch = of(shape);
        if (batch.size() >= MOST_INSTANCES * INSTANCE_FLOATS) {
            return;
        }
        int at = batch.extend(INSTANCE_FLOATS);
        float[] values = batch.array();
        put(values, at, m.m00(), m.m10(), m.m20(), m.m30());
        put(values, at + 4, m.m01(), m.m11(), m.m21(), m.m31());
        put(values, at + 8, m.m02(), m.m12(), m.m22(), m.m32());
        put(values, at + 12, Colour.red(colour), Colour.green(colour), Colour.blue(colour), glow);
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

    private static void put(float[] values, int at, float x, float y, float z, float w) {
        values[at] = x;
        values[at + 1] = y;
        values[at + 2] = z;
        values[at + 3] = w;
    }
}
