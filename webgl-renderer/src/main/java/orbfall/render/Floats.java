package orbfall.render;

import java.util.Arrays;
import org.joml.Matrix4fc;
import org.joml.Vector3fc;

/** A growing run of floats, on its way to the GPU. */
public final class Floats {
    private float[] values = new float[256];
    private int size;

    public Floats add(float x, float y, float z, float w) {
        if (size == values.length) {
            values = Arrays.copyOf(values, size * 2);
        }
        values[size] = x;
        values[size + 1] = y;
        values[size + 2] = z;
        values[size + 3] = w;
        size += 4;
        return this;
    }

    public Floats add(Vector3fc xyz, float w) {
        return add(xyz.x(), xyz.y(), xyz.z(), w);
    }

    public Floats addColour(int colour, float w) {
        return add(Colour.red(colour), Colour.green(colour), Colour.blue(colour), w);
    }

    /** Column by column, as GLSL stores a matrix. */
    public Floats add(Matrix4fc m) {
        add(m.m00(), m.m01(), m.m02(), m.m03());
        add(m.m10(), m.m11(), m.m12(), m.m13());
        add(m.m20(), m.m21(), m.m22(), m.m23());
        return add(m.m30(), m.m31(), m.m32(), m.m33());
    }

    /** The backing array, which may be longer than {@link #size}. */
    public float[] array() {
        return values;
    }

    public int size() {
        return size;
    }

    void remove(int from, int count) {
        size -= count;
        System.arraycopy(values, from + count, values, from, size - from);
    }

    public void clear() {
        size = 0;
    }
}
