package orbfall.core.lifecycle;

import orbfall.core.math.Scalars;
import orbfall.core.model.Kind;
import orbfall.core.model.LinkSpec;
import orbfall.core.model.Model;
import orbfall.core.model.ProjectileOverrides;
import orbfall.core.model.SpawnOptions;
import orbfall.core.physics.Attachments;
import orbfall.core.world.Entity;
import orbfall.core.world.World;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;

/** Sends a new entity on its way from whatever spawned it. */
public final class Spawner {
    /** A lob stays up about this many ticks for each unit of upward speed, its slide on landing included. */
    private static final double HANG_TIME = 240;

    private static final double FASTEST_LOB = 0.25;

    private Spawner() {}

    /** With no parent, it comes from the acting player's place and faces east. Returns null if the room can take no more. */
    public static @Nullable Entity launch(
            World world, String id, Model model, SpawnOptions launch, @Nullable Entity parent) {
        return launch(world, id, model, launch, parent, 0);
    }

    /** The same, turned by so many degrees more. */
    public static @Nullable Entity launch(
            World world, String id, Model model, SpawnOptions launch, @Nullable Entity parent, double turn) {
        Vector3dc origin = launch.at() != null
                ? launch.at()
                : (parent == null ? world.players.acting().entity : parent).position();
        Vector3d at = turned(launch.positionOffset(), parent, turn).add(origin);
        ProjectileOverrides shot = launch.shot();
        Entity entity = Lifecycle.spawn(
                world, id, shot != null && model.kind() == Kind.ITEM ? model.asProjectile(shot) : model, at);
        if (entity == null) {
            return null;
        }
        if (launch.lifetime() != SpawnOptions.OWN_LIFETIME) {
            entity.lifetime = launch.lifetime();
        }
        Vector3d velocity = new Vector3d(launch.velocity());
        if (launch.lob() && velocity.y > 0) {
            double distance =
                    Scalars.flatDistance(at, world.players.nearest(at).entity.position());
            velocity.x = Math.min(FASTEST_LOB, distance / (velocity.y * HANG_TIME));
        }
        if (velocity.lengthSquared() > 0 && !entity.model.body().fixed()) {
            fling(entity, turned(velocity, parent, turn));
        }
        if (parent != null) {
            adopt(parent, entity, launch, turn);
        }
        if (turn != 0) {
            entity.body.facing.set(rotated(entity.body.facing, turn));
        }
        return entity;
    }

    /** The same, with an offset and a velocity that do not turn with the parent. */
    public static @Nullable Entity launchUnturned(
            World world, String id, Model model, SpawnOptions launch, @Nullable Entity parent) {
        SpawnOptions placed = parent == null || launch.at() != null ? launch : launch.from(parent.position());
        Entity entity = launch(world, id, model, placed, null);
        if (entity != null && parent != null) {
            adopt(parent, entity, launch, 0);
        }
        return entity;
    }

    /** Throws an entity, which then takes its model's landing damage when it comes down. */
    public static void fling(Entity entity, Vector3dc velocity) {
        entity.body.course.set(velocity);
        if (!entity.isSteered()) {
            entity.body.velocity.set(velocity);
        }
        entity.body.leaveGround();
        entity.vitals.landingDamage = entity.model.health().landingDamage();
    }

    private static void adopt(Entity parent, Entity child, SpawnOptions launch, double turn) {
        child.body.facing.set(parent.body.facing);
        child.ai.alert = parent.ai.alert;
        child.links.parent = parent;
        child.links.isSummon = launch.summon();
        parent.links.children.add(child);
        if (child.model.links().bind() != LinkSpec.Bind.NONE) {
            Attachments.attach(child, parent, rotated(launch.positionOffset(), turn));
        }
    }

    private static Vector3d turned(Vector3dc vector, @Nullable Entity by, double turn) {
        Vector3d rotated = rotated(vector, turn);
        return by == null ? rotated : rotated.set(by.body.turnedX(rotated), vector.y(), by.body.turnedZ(rotated));
    }

    /** Clockwise from above, which is from east to south. */
    private static Vector3d rotated(Vector3dc vector, double degrees) {
        if (degrees == 0) {
            return new Vector3d(vector);
        }
        double sine = Scalars.sine(degrees);
        double cosine = Scalars.sine(degrees + 90);
        return new Vector3d(
                vector.x() * cosine - vector.z() * sine, vector.y(), vector.x() * sine + vector.z() * cosine);
    }
}
