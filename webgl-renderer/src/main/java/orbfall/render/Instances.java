package orbfall.render;

import java.util.Arrays;
import org.joml.Matrix4x3fc;

/** This frame's copies of each shape. All the copies of one shape are a single draw. */
@SuppressWarnings("EnumOrdinal") // Plain arrays, since this is filled once for every part of every figure.
public final class Instances {
    /** Three rows of a transform, then colour and glow. */
    public static final int INSTANCE_FLOATS = 16;

    private final Floats[] batches = new Floats[Shape.values().length];
    private final int[] featured = new int[batches.length];

    Instances() {
        Arrays.setAll(batches, i -> new Floats());
    }

    public void add(Shape shape, Matrix4x3fc m, int colour, float glow) {
        of(shape)
                .add(m.m00(), m.m10(), m.m20(), m.m30())
                .add(m.m01(), m.m11(), m.m21(), m.m31())
                .add(m.m02(), m.m12(), m.m22(), m.m32())
                .addColour(colour, glow);
    }

    /** Marks everything added so far to show as a silhouette where a mesh hides it. */
    public void featureAll() {
        Arrays.setAll(featured, i -> batches[i].size() / INSTANCE_FLOATS);
    }

    public Floats of(Shape shape) {
        return batches[shape.ordinal()];
    }

    public int count(Shape shape) {
        return of(shape).size() / INSTANCE_FLOATS;
    }

    public int featuredCount(Shape shape) {
        return featured[shape.ordinal()];
    }

    void clear() {
        for (Floats batch : batches) {
            batch.clear();
        }
        Arrays.fill(featured, 0);
    }
}
