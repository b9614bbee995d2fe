package orbfall.core.bot;

import java.util.function.Predicate;
import orbfall.core.input.Button;
import orbfall.core.input.Input;
import orbfall.core.item.Carrying;
import orbfall.core.math.Scalars;
import orbfall.core.model.ItemMode;
import orbfall.core.model.Kind;
import orbfall.core.world.Body;
import orbfall.core.world.Entity;
import orbfall.core.world.World;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;

/** The ways to beat an enemy that strikes do not hurt: leading it into the land, and throwing things at it. */
final class IndirectAttacks {
    private static final double GRASP = 1;
    private static final double THROWING_RANGE = 3.9;

    /** A bomb with fewer ticks of fuse than this is not worth going for. */
    private static final int SHORTEST_FUSE = 70;

    /** Ticks before a shot arrives at which it is time to jump it. */
    private static final int LEAP_AHEAD = 13;

    private final World world;
    private final Entity player;
    private final Body body;
    private final Perception perception;
    private final Steering steering;
    private final Fighting fighting;
    private int ticksToHoldJump;

    IndirectAttacks(World world, Entity player, Perception perception, Steering steering, Fighting fighting) {
        this.world = world;
        this.perception = perception;
        this.steering = steering;
        this.fighting = fighting;
        this.player = player;
        body = player.body;
    }

    /** Waits at a place that has a hazard between it and the enemy. */
    Input lure(Vector3dc place) {
        Input dodge = body.grounded ? fighting.dodge() : null;
        return overShots(dodge == null ? steering.travel(place) : dodge);
    }

    /** Stays where it is, but for getting out of the way. */
    Input bideTime() {
        Input dodge = body.grounded ? fighting.dodge() : null;
        return overShots(dodge == null ? Input.NONE : dodge);
    }

    /** Makes corpses of the enemy's helpers, and throws those, or its own bombs, at it. */
    Input pelt(Entity enemy) {
        Vector3dc seen = perception.see(enemy);
        if (player.isBurdened()) {
            return Scalars.flatDistance(body.position(), seen) > THROWING_RANGE
                    ? overShots(steering.travel(seen))
                    : use(seen);
        }
        Entity missile = nearest(this::isMissile);
        if (missile != null) {
            Vector3dc at = perception.see(missile);
            return Scalars.flatDistance(body.position(), at) > GRASP ? overShots(steering.travel(at)) : use(at);
        }
        Entity helper = nearest(other -> other != enemy && other.model.kind() == Kind.ENEMY && other.isAlive());
        if (helper != null) {
            return overShots(fighting.fight(helper));
        }
        Input dodge = body.grounded ? fighting.dodge() : null;
        boolean isFar = Scalars.flatDistance(body.position(), seen) > THROWING_RANGE + 1;
        return overShots(dodge != null ? dodge : isFar ? steering.travel(seen) : Input.NONE);
    }

    private boolean isMissile(Entity thing) {
        boolean isBomb = thing.model.is(ItemMode.BOMB)
                && thing.born + thing.model.lifetime().fuse() - world.age > SHORTEST_FUSE;
        return (thing.isCorpse() || isBomb) && thing.body.grounded && Carrying.isLiftable(thing);
    }

    private @Nullable Entity nearest(Predicate<Entity> isWanted) {
        Entity nearest = null;
        double shortest = Double.POSITIVE_INFINITY;
        for (Entity entity : world.entities.all()) {
            double distance = entity.position().distance(body.position());
            if (entity.isPresent() && distance < shortest && isWanted.test(entity)) {
                nearest = entity;
                shortest = distance;
            }
        }
        return nearest;
    }

    /** Every other tick, so that the button comes up in between. */
    private Input use(Vector3dc toward) {
        Vector3dc at = body.position();
        return world.run.tick % 2 == 0
                ? Input.move(toward.x() - at.x(), toward.z() - at.z()).with(Button.USE)
                : Input.NONE;
    }

    private Input overShots(Input input) {
        if (body.grounded && ticksToHoldJump == 0 && nearest(this::isAboutToHit) != null) {
            ticksToHoldJump = 2 * LEAP_AHEAD;
        }
        ticksToHoldJump = Math.max(0, ticksToHoldJump - 1);
        return ticksToHoldJump > 0 ? input.with(Button.JUMP) : input;
    }

    private boolean isAboutToHit(Entity shot) {
        if (!shot.model.is(ItemMode.PROJECTILE)) {
            return false;
        }
        Vector3d closing = new Vector3d(shot.body.velocity)
                .sub(body.velocity)
                .mul(LEAP_AHEAD)
                .add(shot.position());
        return Scalars.flatDistance(closing, body.position()) < 0.85;
    }
}
