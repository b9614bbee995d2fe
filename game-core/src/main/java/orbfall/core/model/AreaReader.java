package orbfall.core.model;

import orbfall.core.json.Decimals;
import orbfall.core.json.Description;
import orbfall.core.json.Field;
import orbfall.core.json.Property;
import orbfall.core.json.VectorProperty;
import orbfall.core.math.Box;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;

/** A box as files write it, by two corners. */
public final class AreaReader {
    @Description("The box's west, bottom, north corner. No number may be above that of `max`.")
    static final VectorProperty MIN = Property.required(Property.point("min"));

    @Description("The box's east, top, south corner.")
    static final VectorProperty MAX = Property.required(Property.point("max"));

    private AreaReader() {}

    /** Reads an object that has nothing but the two corners, or null if it is left out. */
    public static @Nullable Box readIfGiven(Field field) {
        if (!field.isPresent()) {
            return null;
        }
        Box area = field.track(read(field));
        field.warnUnknown();
        return area;
    }

    /** Reads the corners from among an object's fields. */
    public static Box read(Field owner) {
        Vector3dc min = MIN.read(owner);
        Vector3dc max = MAX.read(owner, min);
        for (int axis = 0; axis < 3 && MIN.isIn(owner); axis++) {
            if (min.get(axis) > max.get(axis)) {
                MIN.in(owner)
                        .error("its " + "xyz".charAt(axis) + " is " + Decimals.format(min.get(axis))
                                + ", which is above the " + Decimals.format(max.get(axis)) + " of max");
            }
        }
        return Box.between(min, max);
    }
}
