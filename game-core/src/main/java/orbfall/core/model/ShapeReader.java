package orbfall.core.model;

import orbfall.core.json.Decimals;
import orbfall.core.json.Field;
import orbfall.core.math.Box;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** Reads the points and boxes that level files are made of. */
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

    /** Reads an object's {@code min} and {@code max}. */
    public static Box box(Field owner) {
        Field minField = owner.require("min");
        Vector3dc min = point(minField);
        Vector3dc max = owner.require("max").vector(min);
        for (int axis = 0; axis < 3 && minField.isPresent(); axis++) {
            if (min.get(axis) > max.get(axis)) {
                minField.error("its " + "xyz".charAt(axis) + " is " + Decimals.format(min.get(axis))
                        + ", which is above the " + Decimals.format(max.get(axis)) + " of max");
            }
        }
        return Box.between(min, max);
    }
}
