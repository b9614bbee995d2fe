package orbfall.core.physics;

import java.util.function.Predicate;
import orbfall.core.math.Lists;
import orbfall.core.math.Scalars;
import orbfall.core.world.Body;
import orbfall.core.world.Entity;
import orbfall.core.world.Glide;
import orbfall.core.world.World;
import org.joml.Vector3d;

/** Steers the entities that a script is moving. Runs just before physics, so that nothing else sets their speed. */
public final class Glides {
    /** A squared distance. */
    private static final double ARRIVED = 1e-9;

    private final World world;
    private final Vector3d target = new Vector3d();
    private final Predicate<Entity> goesOn = this::goesOn;

    public Glides(World world) {
        this.world = world;
    }

    public void tick() {
        Lists.keepIf(world.entities.gliding, goesOn);
    }

    private boolean goesOn(Entity entity) {
        if (!steer(entity)) {
            entity.body.glide = null;
            entity.body.velocity.zero();
        }
        return entity.body.glide != null;
    }

    /** Says whether it is still on its way. */
    private boolean steer(Entity entity) {
        Body body = entity.body;
        Glide glide = body.glide;
        if (glide == null || !entity.isPresent()) {
            return false;
        }
        int ticks = glide.move().ticks();
        int elapsed = world.age - glide.beganAt();
        // Hit pause can make it late. Nothing stops a fixed body, so that is given the time to arrive.
        boolean isLate = entity.model.body().fixed() && body.position().distanceSquared(glide.to()) > ARRIVED;
        if (elapsed > ticks && !isLate) {
            return false;
        }
        double share = Math.min(1, (double) elapsed / ticks);
        glide.from().lerp(glide.to(), glide.move().eases() ? Scalars.ease(share) : share, target);
        target.y += 4 * glide.move().arc() * share * (1 - share);
        target.sub(body.position(), body.velocity);
        body.driven = true;
        body.buoyed = true;
        return true;
    }
}
