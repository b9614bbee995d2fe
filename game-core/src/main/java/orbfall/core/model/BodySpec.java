package orbfall.core.model;

import orbfall.core.json.Field;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/**
 * A model's body: its box, and how the land treats it.
 *
 * @param size width, height and depth
 * @param scale how large its figure is drawn. It changes no rule
 * @param gravity a share of the usual pull
 * @param height how high above the ground it hovers
 * @param minHeight how low it dives to attack
 * @param fixed never moved by gravity or by blows, and ignored by hazards
 * @param solid blocks other bodies, and can be stood on
 * @param liftable can be carried and thrown, as any corpse can
 * @param ignoreWater ignored by every hazard
 * @param walksOnWater carried by water that is marked for it
 * @param killOnFall dies in a hazard instead of being returned
 * @param essential an item that goes back to its start instead of being lost
 */
public record BodySpec(
        Vector3dc size,
        double scale,
        double gravity,
        double height,
        double minHeight,
        boolean fixed,
        boolean solid,
        boolean liftable,
        boolean ignoreWater,
        boolean walksOnWater,
        boolean killOnFall,
        boolean essential) {
    static final BodySpec DEFAULT =
            new BodySpec(new Vector3d(0.6, 0.6, 0.6), 1, 1, 0, 0, false, false, false, false, false, false, false);

    private static final double SMALLEST = 0.05;
    private static final double LARGEST = 16;
    private static final double LOWEST_FLIGHT = 0.05;

    BodySpec read(Field model) {
        return new BodySpec(
                readSize(model.get("size")),
                model.get("scale").number(scale, 0.1, 10),
                model.get("gravity").number(gravity, 0, 10),
                model.get("height").number(height, 0, 50),
                model.get("minHeight").number(minHeight, 0, 50),
                model.get("fixed").flag(fixed),
                model.get("solid").flag(solid),
                model.get("liftable").flag(liftable),
                model.get("ignoreWater").flag(ignoreWater),
                model.get("walksOnWater").flag(walksOnWater),
                model.get("killOnFall").flag(killOnFall),
                model.get("essential").flag(essential));
    }

    /** The same box, for something in flight. */
    BodySpec inFlight() {
        return new BodySpec(size, scale, gravity, 0, 0, false, false, false, ignoreWater, false, false, false);
    }

    /** Half the body's width, for rules that treat it as round. */
    public double radius() {
        return Math.max(size.x(), size.z()) / 2;
    }

    public boolean flies() {
        return height > LOWEST_FLIGHT && minHeight > LOWEST_FLIGHT;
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
