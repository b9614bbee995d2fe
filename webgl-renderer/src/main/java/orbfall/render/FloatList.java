package orbfall.render;

import java.util.Arrays;
import org.joml.Matrix4fc;
import org.joml.Vector3fc;

/** A growable array of floats, for upload to the GPU. */
public final class FloatList {
    private float[] values = new float[256];
    private int size;

    public FloatList add(float x, float y, float z, float w) {
        int at = extend(4);
        values[at] = x;
        values[at + 1] = y;
        values[at + 2] = z;
        values[at + 3] = w;
        return this;
    }

    public FloatList add(float x, float y) {
        int at = extend(2);
        values[at] = x;
        values[at + 1] = y;
        return this;
    }

    /** Makes room for so many more, and returns where they begin in {@link #array}. */
    int extend(int count) {
        if (size + count > values.length) {
            values = Arrays.copyOf(values, 2 * (size + count));
        }
        size += count;
        return size - count;
    }

    public FloatList add(Vector3fc xyz, float w) {
        return add(xyz.x(), xyz.y(), xyz.z(), w);
    }

    public FloatList addColour(int colour, float w) {
        return add(Colour.red(colour), Colour.green(colour), Colour.blue(colour), w);
    }

    /** Column by column, as GLSL stores a matrix. */
    public FloatList add(Matrix4fc m) {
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
