package orbfall.core.item;

import java.util.ArrayList;
import java.util.List;
import orbfall.core.lifecycle.Spawns;
import orbfall.core.math.Box;
import orbfall.core.model.Animation;
import orbfall.core.model.Build;
import orbfall.core.physics.Attachments;
import orbfall.core.world.Entity;
import orbfall.core.world.World;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;

/** Lifting a corpse, a pot or a bomb overhead, and throwing it. */
public final class Carrying {
    private static final double REACH = 0.85;

    /** In tiles, over level ground. */
    public static final double LONGEST_THROW = 4.2;

    /** Units per tick. From overhead, this keeps a thing in the air for {@link #FLIGHT_TICKS}. */
    private static final double THROW_LIFT = 0.06;

    private static final int FLIGHT_TICKS = 20;

    private final World world;
    private final List<Entity> near = new ArrayList<>();
    private final Box area = new Box();

    public Carrying(World world) {
        this.world = world;
    }

    /** The nearest thing that a fighter could lift now. */
    public @Nullable Entity inReach(Entity fighter) {
        world.bodyGrid.search(area.set(fighter.body.box).grow(REACH, 0, REACH), near);
        Entity nearest = null;
        double shortest = Double.POSITIVE_INFINITY;
        for (int i = 0; i < near.size(); i++) {
            Entity thing = near.get(i);
            double distance = fighter.position().distance(thing.position());
            if (distance < shortest && isLiftable(thing) && thing.body.box.overlaps(area) && thing != fighter) {
                nearest = thing;
                shortest = distance;
            }
        }
        return nearest;
    }

    public void lift(Entity fighter, Entity thing) {
        Attachments.attach(thing, fighter, new Vector3d(0, fighter.body.size.y(), 0));
        thing.links.thrower = null;
        fighter.links.held = thing;
    }

    public void hurl(Entity fighter, Entity thing, double distance) {
        Attachments.detach(thing);
        double speed = distance / FLIGHT_TICKS;
        Vector3dc facing = fighter.body.facing;
        Spawns.fling(thing, new Vector3d(facing.x() * speed, THROW_LIFT, facing.z() * speed));
        thing.links.thrower = fighter;
        thing.timeline.struck.clear();
    }

    private static boolean isLiftable(Entity thing) {
        Build build = thing.model.build();
        boolean isWhole = thing.death == null && !thing.isPlaying(Animation.EXPLODE);
        return thing.isPresent()
                && thing.isLoose()
                && !build.fixed()
                && (thing.isCorpse() || (build.liftable() && isWhole));
    }
}
