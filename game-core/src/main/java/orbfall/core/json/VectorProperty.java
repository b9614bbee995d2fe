package orbfall.core.json;

import org.joml.Vector3d;
import org.joml.Vector3dc;

/** A field that is three numbers. */
public final class VectorProperty extends Property<Vector3dc> {
    public final Vector3dc fallback;

    // The range of each number, and the limit on the length of all three.
    public final double least;
    public final double most;
    public final double longest;

    VectorProperty(String name, double fallback, double least, double most, double longest) {
        super(name);
        this.fallback = new Vector3d(fallback, fallback, fallback);
        this.least = least;
        this.most = most;
        this.longest = longest;
    }

    public Vector3dc read(Field owner) {
        return read(owner, fallback);
    }

    /** With an inherited or computed value in place of the default. */
    public Vector3dc read(Field owner, Vector3dc otherwise) {
        return readValue(in(owner), otherwise);
    }

    /** Reads the value itself, wherever it stands. */
    public Vector3dc readValue(Field field, Vector3dc otherwise) {
        Vector3dc vector = field.vector(otherwise);
        for (int axis = 0; axis < 3; axis++) {
            if (vector.get(axis) < least || vector.get(axis) > most) {
                field.error("each side must be from " + Decimals.format(least) + " to " + Decimals.format(most));
                return otherwise;
            }
        }
        if (vector.length() > longest) {
            field.error("is faster than the limit of " + Decimals.format(longest) + " units a tick");
        }
        return vector;
    }
}
