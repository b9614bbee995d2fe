package orbfall.core.model;

import orbfall.core.json.Field;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;

/**
 * How a spawned entity starts out. Offset and velocity are written for a spawner that faces east, and turn with it.
 *
 * @param at where, or null for the spawner's feet
 * @param lifetime replaces the model's, unless it is {@link #OWN_LIFETIME}
 * @param summon whether it counts as the spawner's summon
 * @param lob whether its speed ahead is worked out so that it comes down on the player
 * @param shot set if it is to be a projectile, whatever its mode
 */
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

    /** Half a mid-sized room in one tick. Physics takes a step for every half tile, so it needs some bound. */
    private static final int FASTEST = 64;

    public SpawnOptions from(Vector3dc origin) {
        return new SpawnOptions(origin, positionOffset, velocity, lifetime, summon, lob, shot);
    }

    public static SpawnOptions read(Field field) {
        Field at = field.get("at");

        return new SpawnOptions(
                at.isPresent() ? ShapeReader.point(at) : null,
                ShapeReader.point(field.get("positionOffset")),
                readVelocity(field.get("velocity")),
                field.get("lifetime").count(OWN_LIFETIME),
                field.get("summon").flag(false),
                field.get("lob").flag(false),
                ProjectileOverrides.read(field));
    }

    public static Vector3dc readVelocity(Field field) {
        Vector3dc velocity = ShapeReader.point(field);
        if (velocity.length() > FASTEST) {
            field.error("is faster than the limit of " + FASTEST + " units a tick");
        }
        return velocity;
    }
}
