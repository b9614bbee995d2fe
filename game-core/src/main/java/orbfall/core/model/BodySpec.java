package orbfall.core.model;

import orbfall.core.json.Description;
import orbfall.core.json.Field;
import orbfall.core.json.FlagProperty;
import orbfall.core.json.NumberProperty;
import orbfall.core.json.Property;
import orbfall.core.json.VectorProperty;
import org.joml.Vector3dc;

/** A model's body: its box, and how gravity and hazards treat it. */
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
    @Description("The body's box: width, height and depth.")
    static final VectorProperty SIZE = Property.size("size", 0.6, 0.05, 16);

    @Description("How large its figure is drawn. It changes no rule.")
    static final NumberProperty SCALE = Property.number("scale", 1, 0.1, 10);

    @Description("Its share of the usual pull. Projectiles and helpers have none; effects also pass through walls.")
    static final NumberProperty GRAVITY = Property.number("gravity", 1, 0, 10);

    @Description("How high it flies, if this and `minHeight` are both above 0.05.")
    static final NumberProperty HEIGHT = Property.number("height", 0, 0, 50);

    @Description("How low a flier dives to attack.")
    static final NumberProperty MIN_HEIGHT = Property.number("minHeight", 0, 0, 50);

    @Description("It is moved by neither gravity nor blows, and is ignored by hazards.")
    static final FlagProperty FIXED = Property.flag("fixed", false);

    @Description("It blocks bodies, and can be stood on.")
    static final FlagProperty SOLID = Property.flag("solid", false);

    @Description("It can be carried and thrown, as any corpse can.")
    static final FlagProperty LIFTABLE = Property.flag("liftable", false);

    @Description("It is ignored by every hazard.")
    static final FlagProperty IGNORE_WATER = Property.flag("ignoreWater", false);

    @Description("Water with `waterFloat` is a floor for it.")
    static final FlagProperty WALKS_ON_WATER = Property.flag("walksOnWater", false);

    @Description(value = "An enemy that dies in a hazard instead of being returned.", see = "hazards.md#who-is-spared")
    static final FlagProperty KILL_ON_FALL = Property.flag("killOnFall", false);

    @Description("An item that goes back to its start instead of being lost in a hazard.")
    static final FlagProperty ESSENTIAL = Property.flag("essential", false);

    static final BodySpec DEFAULT = new BodySpec(
            SIZE.fallback,
            SCALE.fallback,
            GRAVITY.fallback,
            HEIGHT.fallback,
            MIN_HEIGHT.fallback,
            FIXED.fallback,
            SOLID.fallback,
            LIFTABLE.fallback,
            IGNORE_WATER.fallback,
            WALKS_ON_WATER.fallback,
            KILL_ON_FALL.fallback,
            ESSENTIAL.fallback);

    private static final double LOWEST_FLIGHT = 0.05;

    BodySpec read(Field model) {
        return new BodySpec(
                SIZE.read(model, size),
                SCALE.read(model, scale),
                GRAVITY.read(model, gravity),
                HEIGHT.read(model, height),
                MIN_HEIGHT.read(model, minHeight),
                FIXED.read(model, fixed),
                SOLID.read(model, solid),
                LIFTABLE.read(model, liftable),
                IGNORE_WATER.read(model, ignoreWater),
                WALKS_ON_WATER.read(model, walksOnWater),
                KILL_ON_FALL.read(model, killOnFall),
                ESSENTIAL.read(model, essential));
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
}
