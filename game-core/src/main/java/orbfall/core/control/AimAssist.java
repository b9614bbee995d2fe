package orbfall.core.control;

import java.util.function.Predicate;
import orbfall.core.input.Input;
import orbfall.core.item.Boomerangs;
import orbfall.core.item.Carrying;
import orbfall.core.math.Scalars;
import orbfall.core.model.FixtureSpec;
import orbfall.core.model.ItemMode;
import orbfall.core.model.Kind;
import orbfall.core.model.Model;
import orbfall.core.world.Body;
import orbfall.core.world.Derived;
import orbfall.core.world.Entity;
import orbfall.core.world.NearestSearch;
import orbfall.core.world.Player;
import orbfall.core.world.World;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;

/** Turns the player a little toward a near target, since eight keyboard directions seldom line up with one. */
final class AimAssist {
    private static final double STRIKE_RANGE = 2.2;
    private static final double THROW_RANGE = Carrying.LONGEST_THROW + 0.5;

    /** How far above or below the player the target of a throw may be. */
    private static final double HEIGHT_OF_THROW = 1.5;

    /** How far from its spot an icicle is drawn to a target. */
    private static final double ICICLE_PULL = 1.2;

    /** The share of the way to where it comes to rest at which a thrown thing lands. */
    private static final double BEFORE_THE_SLIDE = 0.83;

    /** Ground this far below the feet is a pit. */
    private static final double PIT_DEPTH = 0.9;

    /** About 25 degrees: a throw may well be meant for a pit beside an enemy. */
    private static final double WIDEST_THROW = 0.9;

    /** About 14 degrees. */
    private static final double NARROW_THROW = 0.97;

    /** The cosine of the widest turn, about 55 degrees. */
    private static final double WIDEST_TURN = 0.57;

    /** With the stick at rest the player has named no direction, so the turn may go past square. */
    private static final double WIDEST_TURN_AT_REST = -0.4;

    private final World world;
    private final Player player;
    private final NearestSearch search;

    // The search in hand. Fields, since a lambda that captured them would allocate.
    private final Predicate<Entity> isCandidate = this::isCandidate;

    @Derived
    private Predicate<Entity> wanted = AimAssist::isWorthStriking;

    @Derived
    private double widestTurn;

    AimAssist(World world, Player player) {
        this.world = world;
        this.player = player;
        search = new NearestSearch(world.bodyGrid, world.budget);
    }

    void turnToStrike() {
        Input held = player.controls.held;
        turn(
                STRIKE_RANGE,
                held.stickX() == 0 && held.stickZ() == 0 ? WIDEST_TURN_AT_REST : WIDEST_TURN,
                AimAssist::isWorthStriking);
    }

    /** Returns how far to throw: onto a plate, at an enemy, or into a pit that a full throw would sail over. */
    double aimThrow() {
        Entity target = turn(THROW_RANGE, WIDEST_THROW, AimAssist::isWorthThrowingAt);
        if (target != null) {
            double distance = Scalars.flatDistance(player.entity.position(), target.position());
            return target.model.is(FixtureSpec.Role.PLATE) ? distance * BEFORE_THE_SLIDE : Carrying.LONGEST_THROW;
        }
        Entity held = player.entity.links.held;
        if (held != null && held.isPlayer()) { // A friend is meant to get across.
            return Carrying.LONGEST_THROW;
        }
        double nearEdge = Double.POSITIVE_INFINITY;
        for (double distance = 0.25; distance <= THROW_RANGE + 0.5; distance += 0.25) {
            if (isPitAhead(distance)) {
                nearEdge = Math.min(nearEdge, distance);
            } else if (nearEdge < distance) {
                return Math.min(Carrying.LONGEST_THROW, (nearEdge + distance) / 2 - 0.25);
            }
        }
        return Carrying.LONGEST_THROW;
    }

    private boolean isPitAhead(double distance) {
        Body body = player.entity.body;
        Vector3dc at = body.position();
        return world.terrain.topAt(at.x() + body.facing.x * distance, at.z() + body.facing.z * distance)
                < player.respawn.safeSpot.y - PIT_DEPTH;
    }

    /** Returns what the boomerang is now aimed at, if anything. */
    @Nullable
    Entity turnToSling() {
        // A coin or a tuft of grass on the way must not draw it off a screw.
        Entity fixture = turn(Boomerangs.RANGE, NARROW_THROW, AimAssist::isSwitchOrScrew);
        return fixture != null ? fixture : turn(Boomerangs.RANGE, WIDEST_THROW, AimAssist::isWorthSlinging);
    }

    /** What an icicle that is meant for a spot should fall on instead, if anything. */
    @Nullable
    Entity freezableNear(Vector3dc spot) {
        return nearest(spot, ICICLE_PULL, -1, AimAssist::isFreezable);
    }

    private @Nullable Entity turn(double range, double widest, Predicate<Entity> isTarget) {
        Body body = player.entity.body;
        Entity target = nearest(body.position(), range, widest, isTarget);
        if (target != null) {
            body.face(target.position());
        }
        return target;
    }

    private @Nullable Entity nearest(Vector3dc from, double range, double widest, Predicate<Entity> isTarget) {
        widestTurn = widest;
        wanted = isTarget;
        search.area
                .setAt(from)
                .grow(range, range > STRIKE_RANGE ? HEIGHT_OF_THROW : 0, range)
                .stretch(0, player.entity.body.size.y(), 0);
        return search.nearest(from, range, isCandidate);
    }

    private boolean isCandidate(Entity other) {
        Body body = player.entity.body;
        return other.isAlive()
                && other.isLoose()
                && other != body.carrier
                && wanted.test(other)
                && body.ahead(other.position()) >= Scalars.flatDistance(body.position(), other.position()) * widestTurn;
    }

    private static boolean isWorthStriking(Entity entity) {
        Model model = entity.model;
        // Ice goes the way it is struck, and that is for the player to choose.
        return !entity.isFrozen()
                && (model.kind() == Kind.ENEMY || model.isObstacle() || model.is(FixtureSpec.Role.SWITCH));
    }

    private static boolean isWorthThrowingAt(Entity entity) {
        return isWorthStriking(entity) || entity.model.is(FixtureSpec.Role.PLATE);
    }

    private static boolean isWorthSlinging(Entity entity) {
        return isWorthStriking(entity) || entity.model.is(FixtureSpec.Role.SCREW) || entity.model.is(ItemMode.PICKUP);
    }

    private static boolean isSwitchOrScrew(Entity entity) {
        return entity.model.is(FixtureSpec.Role.SWITCH) || entity.model.is(FixtureSpec.Role.SCREW);
    }

    private static boolean isFreezable(Entity entity) {
        Model model = entity.model;
        return (model.kind() == Kind.ENEMY && !entity.isFrozen())
                || model.is(FixtureSpec.Role.GEYSER)
                || model.is(FixtureSpec.Role.DRIP);
    }
}
