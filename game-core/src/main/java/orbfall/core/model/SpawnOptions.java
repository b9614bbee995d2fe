package orbfall.core.model;

import orbfall.core.json.Description;
import orbfall.core.json.Field;
import orbfall.core.json.FlagProperty;
import orbfall.core.json.Includes;
import orbfall.core.json.IntegerProperty;
import orbfall.core.json.Property;
import orbfall.core.json.VectorProperty;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;

/**
 * How a spawned entity starts out. Offset and velocity are written for a spawner that faces east, and turn with it.
 *
 * @param at where, or null for the spawner's feet
 * @param lifetime replaces the model's, unless it is {@link #OWN_LIFETIME}
 * @param shot set if it is to be a projectile, whatever its mode
 */
@Includes(ProjectileOverrides.class)
public record SpawnOptions(
        @Nullable Vector3dc at,
        Vector3dc positionOffset,
        Vector3dc velocity,
        int lifetime,
        boolean summon,
        boolean lob,
        @Nullable ProjectileOverrides shot) {
    public static final int OWN_LIFETIME = -1;

    /** At rest, at the spawner's feet. */
    public static final SpawnOptions STILL =
            new SpawnOptions(null, new Vector3d(), new Vector3d(), OWN_LIFETIME, false, false, null);

    /** In units per tick. Physics takes a step for every half tile, so speed bounds its work. */
    public static final int FASTEST = 64;

    @Description(value = "Where it appears.", byDefault = "the feet of the script's entity, or of the player")
    public static final VectorProperty AT = Property.point("at");

    @Description("Added to its place. It is written for a spawner that faces east, and turns with it.")
    static final VectorProperty POSITION_OFFSET = Property.point("positionOffset");

    @Description("In units per tick. It turns with the spawner too.")
    static final VectorProperty VELOCITY = Property.velocity("velocity", FASTEST);

    @Description(value = "Ticks that it lasts; 0 for no limit.", byDefault = "the model's")
    static final IntegerProperty LIFETIME = Property.count("lifetime", OWN_LIFETIME);

    @Description("It counts as the spawner's summon.")
    static final FlagProperty SUMMON = Property.flag("summon", false);

    @Description("With an upward `velocity`, works out the speed ahead so that it comes down on the player.")
    static final FlagProperty LOB = Property.flag("lob", false);

    public SpawnOptions from(Vector3dc origin) {
        return new SpawnOptions(origin, positionOffset, velocity, lifetime, summon, lob, shot);
    }

    public static SpawnOptions read(Field field) {
        return new SpawnOptions(
                AT.isIn(field) ? AT.read(field) : null,
                POSITION_OFFSET.read(field),
                VELOCITY.read(field),
                LIFETIME.read(field),
                SUMMON.read(field),
                LOB.read(field),
                ProjectileOverrides.read(field));
    }

    public static Vector3dc readVelocity(Field field) {
        return VELOCITY.readValue(field, VELOCITY.fallback);
    }
}
