package orbfall.core.model;

import orbfall.core.json.Field;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** Reads the points that level files are made of. */
public final class ShapeReader {
    private ShapeReader() {}

    public static Vector3dc point(Field field) {
        return field.vector(new Vector3d());
    }

    /** Reads {@code [x, z]} as a point at height 0. */
    public static Vector3dc flatPoint(Field field) {
        double[] xz = field.numbers(2, "[x, z]");
        return xz == null ? new Vector3d() : new Vector3d(xz[0], 0, xz[1]);
    }
}
