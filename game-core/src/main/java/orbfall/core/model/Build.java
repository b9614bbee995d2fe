package orbfall.core.model;

import orbfall.core.json.Field;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/**
 * A model's body: its box, and how the land treats it.
 *
 * @param size width, height and depth
 * @param fixed never moved by gravity or by blows, and ignored by hazards
 * @param solid blocks other bodies, and can be stood on
 * @param ignoreWater ignored by every hazard
 * @param killOnFall dies in a hazard instead of being returned
 * @param essential an item that goes back to its start instead of being lost
 */
public record Build(
        Vector3dc size, boolean fixed, boolean solid, boolean ignoreWater, boolean killOnFall, boolean essential) {
    static final Build DEFAULT = new Build(new Vector3d(0.6, 0.6, 0.6), false, false, false, false, false);

    private static final double SMALLEST = 0.05;
    private static final double LARGEST = 16;

    Build read(Field model) {
        return new Build(
                readSize(model.get("size")),
                model.get("fixed").flag(fixed),
                model.get("solid").flag(solid),
                model.get("ignoreWater").flag(ignoreWater),
                model.get("killOnFall").flag(killOnFall),
                model.get("essential").flag(essential));
    }

    /** Half the body's width, for rules that treat it as round. */
    public double radius() {
        return Math.max(size.x(), size.z()) / 2;
    }

    private Vector3dc readSize(Field field) {
        Vector3dc given = field.vector(size);
        for (int axis = 0; axis < 3; axis++) {
            if (given.get(axis) < SMALLEST || given.get(axis) > LARGEST) {
                field.error("each side must be from 0.05 to 16");
                return size;
            }
        }
        return given;
    }
}
