package orbfall.core.bot;

import java.util.ArrayList;
import java.util.List;
import orbfall.core.control.PathField;
import orbfall.core.hazard.GroundSafety;
import orbfall.core.level.Exit;
import orbfall.core.level.WalkthroughStep;
import orbfall.core.level.WalkthroughStep.Verb;
import orbfall.core.level.Wave;
import orbfall.core.math.Box;
import orbfall.core.math.Scalars;
import orbfall.core.model.FixtureSpec;
import orbfall.core.model.Kind;
import orbfall.core.world.DistanceMap;
import orbfall.core.world.Entity;
import orbfall.core.world.OpenTiles;
import orbfall.core.world.Player;
import orbfall.core.world.TileValues;
import orbfall.core.world.World;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;

/** Finds a companion a place to stand: near the leader, out of its way, and where it sets nothing off. */
final class Formation {
    /** How far from the leader a place may be, in tiles of walking. */
    private static final int RANGE = 4;

    /** The best distance from the leader, in tiles. */
    private static final double BEHIND = 2.2;

    /** Nearer than this to a friend, or to the leader's way, a companion is underfoot. */
    private static final double ELBOW_ROOM = 1.3;

    /** How much farther from an enemy than the leader it keeps, so that the leader stays the bait. */
    private static final double COVER = 1.5;

    private static final double ENEMY_RANGE = 14;

    // What each fault of a place costs, as so many tiles of walking.
    private static final double PER_TILE_ASTRAY = 3;
    private static final double PER_TILE_UNDERFOOT = 12;
    private static final double PER_TILE_EXPOSED = 5;
    private static final double SETS_OFF = 100;

    private final World world;
    private final Entity leader;
    private final GroundSafety groundSafety;
    private final DistanceMap walk;
    private final PathField field;

    /** Where the leader last stood on open ground. Companions wait there while it rides, swims or leaps. */
    private final Vector3d anchor;

    Formation(World world, Entity leader) {
        this.world = world;
        this.leader = leader;
        groundSafety = new GroundSafety(world, new OpenTiles(world.terrain));
        walk = new DistanceMap(world.terrain);
        field = new PathField(world.terrain, groundSafety, PathField.Gait.WALK, walk);
        anchor = new Vector3d(leader.position());
    }

    /** Whether the leader stands on open ground, where a friend could join it. */
    boolean isLeaderAshore() {
        Vector3dc at = leader.position();
        return leader.isPresent()
                && leader.body.grounded
                && world.terrain.topAt(at.x(), at.z()) == at.y()
                && groundSafety.isOpen(Scalars.floor(at.x()), Scalars.floor(at.z()));
    }

    /** The middle of the best tile for a companion, given the steps that the leader is on and about to take. */
    Vector3dc placeFor(Entity companion, List<WalkthroughStep> steps) {
        if (isLeaderAshore()) {
            anchor.set(leader.position());
        }
        field.flood(anchor, RANGE);
        List<Box> offLimits = offLimits();
        Entity enemy = enemyToBait(steps.isEmpty() ? null : steps.get(0));
        Vector3dc best = companion.position();
        double cheapest = Double.POSITIVE_INFINITY;
        for (int z = walk.goalZ - RANGE; z <= walk.goalZ + RANGE; z++) {
            for (int x = walk.goalX - RANGE; x <= walk.goalX + RANGE; x++) {
                if (!groundSafety.isOpen(x, z) || walk.costs.get(z * world.terrain.width + x) == TileValues.NONE) {
                    continue;
                }
                Vector3dc place = new Vector3d(x + 0.5, world.terrain.top(x, z), z + 0.5);
                double cost = place.distance(companion.position())
                        + PER_TILE_ASTRAY * Math.abs(place.distance(anchor) - BEHIND)
                        + PER_TILE_UNDERFOOT * (crowding(place, companion) + obstruction(place, steps))
                        + PER_TILE_EXPOSED * exposure(place, enemy)
                        + (touchesAny(place, offLimits) ? SETS_OFF : 0);
                if (cost < cheapest) {
                    best = place;
                    cheapest = cost;
                }
            }
        }
        return best;
    }

    private double crowding(Vector3dc place, Entity companion) {
        double crowding = 0;
        for (Player friend : world.players) {
            if (friend.entity != companion && friend.isUp()) {
                crowding += Math.max(0, ELBOW_ROOM - place.distance(friend.entity.position()));
            }
        }
        return crowding;
    }

    /** How far a place is into the straight lines along which the leader is about to move, throw or cast. */
    private double obstruction(Vector3dc place, List<WalkthroughStep> steps) {
        double nearest = ELBOW_ROOM;
        Vector3dc from = leader.position();
        for (WalkthroughStep step : steps) {
            boolean moves = step.verb() == Verb.GO || step.verb() == Verb.WALK || step.verb() == Verb.JUMP;
            if (moves || step.verb() == Verb.THROW || step.verb() == Verb.ICICLE || step.verb() == Verb.STRIKE) {
                nearest = Math.min(nearest, distanceFromLine(place, from, step.place()));
            }
            from = moves ? step.place() : from;
        }
        return ELBOW_ROOM - nearest;
    }

    private static double distanceFromLine(Vector3dc place, Vector3dc from, Vector3dc to) {
        Vector3d line = new Vector3d(to).sub(from).setComponent(1, 0);
        double along = new Vector3d(place).sub(from).dot(line) / Math.max(1e-9, line.lengthSquared());
        return Scalars.flatDistance(place, line.mul(Scalars.clamp(along, 0, 1)).add(from));
    }

    private double exposure(Vector3dc place, @Nullable Entity enemy) {
        if (enemy == null) {
            return 0;
        }
        return Math.max(0, enemy.position().distance(leader.position()) + COVER - place.distance(enemy.position()));
    }

    /** The enemy that the step is about; or else the boss; or else the nearest. */
    private @Nullable Entity enemyToBait(@Nullable WalkthroughStep step) {
        Entity subject = step == null ? null : world.entities.find(step.entity());
        if (subject != null && subject.model.kind() == Kind.ENEMY) {
            return subject;
        }
        Entity nearest = world.progress.boss();
        double shortest = nearest == null ? ENEMY_RANGE : 0;
        for (Entity entity : world.entities.all()) {
            double distance = entity.position().distance(leader.position());
            if (entity.model.kind() == Kind.ENEMY && entity.isAlive() && distance < shortest) {
                nearest = entity;
                shortest = distance;
            }
        }
        return nearest;
    }

    /** The plates and springs, and the exits and the areas of waves that the leader has not entered. */
    private List<Box> offLimits() {
        List<Box> areas = new ArrayList<>();
        world.level.exits().stream().map(Exit::box).forEach(areas::add);
        for (Wave wave : world.level.waves()) {
            if (wave.area() != null) {
                areas.add(wave.area());
            }
        }
        areas.removeIf(area -> area.overlaps(leader.body.box));
        for (Entity entity : world.entities.all()) {
            if (entity.model.is(FixtureSpec.Role.PLATE) || entity.model.is(FixtureSpec.Role.SPRING)) {
                areas.add(entity.body.box);
            }
        }
        return areas;
    }

    private static boolean touchesAny(Vector3dc place, List<Box> areas) {
        Box tile = new Box().setStanding(place.x(), place.y(), place.z(), 0.5, 1);
        return areas.stream().anyMatch(tile::overlaps);
    }
}
