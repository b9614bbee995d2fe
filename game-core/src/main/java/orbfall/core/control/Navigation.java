package orbfall.core.control;

import java.util.ArrayList;
import java.util.List;
import orbfall.core.hazard.GroundSafety;
import orbfall.core.level.Terrain;
import orbfall.core.math.Box;
import orbfall.core.math.Scalars;
import orbfall.core.physics.WalkableWater;
import orbfall.core.world.Body;
import orbfall.core.world.DistanceMap;
import orbfall.core.world.Entity;
import orbfall.core.world.Hazard;
import orbfall.core.world.Player;
import orbfall.core.world.World;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** Moves entities that steer themselves: round walls, and never over an edge or into a hazard. */
final class Navigation {
    /** How far from its goal a way is worked out, in tiles. Farther walkers go straight while they can. */
    private static final int RANGE = 16;

    /** A flood looks at each tile and its neighbours. */
    private static final int STEPS_PER_TILE = 9;

    private static final int TICKS_BETWEEN_FLOODS = 20;
    private static final int TICKS_TO_FULL_SPEED = 8;

    /** A shot flies at about this height, so anything taller blocks the view. */
    private static final double EYE_HEIGHT = 0.6;

    /** One that clips a hazard's corner by less than this steps round it. */
    private static final double CORNER = 0.4;

    private static final double SINE_45 = 0.7071;

    private final World world;
    private final GroundSafety groundSafety;
    private final WalkableWater surfaces;
    private final Box ahead = new Box();
    private final Vector3d waypoint = new Vector3d();

    // Nearly everyone makes for a player, so each of those ways is kept apart from any other.
    private final List<PathField> toPlayers = new ArrayList<>();
    private final PathField toOther;

    Navigation(World world, GroundSafety groundSafety) {
        this.world = world;
        this.groundSafety = groundSafety;
        surfaces = new WalkableWater(world);
        for (Player player : world.players) {
            toPlayers.add(new PathField(world.terrain, groundSafety, PathField.Gait.WALK, player.route));
        }
        toOther = new PathField(world.terrain, groundSafety, PathField.Gait.WALK, world.otherRoute);
    }

    /** The way to an entity, worked out again if it has grown stale or was made for another. */
    private PathField wayTo(Entity target) {
        Player player = target.player;
        DistanceMap route = player == null ? world.otherRoute : player.route;
        PathField field = player == null ? toOther : toPlayers.get(world.players.indexOf(player));
        if (target != route.target || world.age - route.madeAt >= TICKS_BETWEEN_FLOODS) {
            route.target = target;
            route.madeAt = world.age;
            world.budget.spend(STEPS_PER_TILE * field.flood(target.position(), RANGE));
        }
        return field;
    }

    /** Takes the shortest safe way to a target; with none, goes straight at it as far as is safe. Says whether there is one. */
    boolean chase(Entity walker, Entity target) {
        PathField field = wayTo(target);
        int tile = field.tileUnder(walker.body);
        if (field.next(tile, waypoint) == null) {
            turnTo(walker, target.position());
            advance(walker, isSafe(walker, walker.body.facing.x, walker.body.facing.z) ? 1 : 0);
        } else {
            turnTo(walker, waypoint);
            // One that turns slowly must not swing wide over an edge.
            advance(walker, walker.body.ahead(waypoint) > 2 * walker.body.aside(waypoint) ? 1 : 0);
        }
        skirtNarrowHazards(walker);
        return tile >= 0;
    }

    /** A narrow hazard closes no tile, so a walker can come right up to it. This turns its next step along the edge. */
    private void skirtNarrowHazards(Entity walker) {
        Hazard hazard = groundSafety.narrowHazardAhead(walker);
        if (hazard == null) {
            return;
        }
        Box box = walker.body.box;
        Vector3d velocity = walker.body.velocity;
        double speed = Scalars.length(velocity.x, velocity.z);
        if (box.minZ < hazard.box.maxZ && box.maxZ > hazard.box.minZ) {
            velocity.set(
                    0,
                    velocity.y,
                    alongEdge(hazard.box.maxZ - box.minZ, box.maxZ - hazard.box.minZ, velocity.z, speed));
        } else {
            velocity.set(
                    alongEdge(hazard.box.maxX - box.minX, box.maxX - hazard.box.minX, velocity.x, speed),
                    velocity.y,
                    0);
        }
        boolean staysOnGround = Math.abs(world.terrain.topAt(
                                walker.position().x() + velocity.x,
                                walker.position().z() + velocity.z)
                        - box.minY)
                <= Terrain.STEP;
        if (!staysOnGround || groundSafety.narrowHazardAhead(walker) != null) {
            velocity.set(0, velocity.y, 0);
        }
    }

    /**
     * The velocity along a hazard's edge: round its corner if that is near, and otherwise what it had.
     *
     * @param forward how far it must go forward along that axis to be past the hazard, as {@code back} is backward
     */
    private static double alongEdge(double forward, double back, double velocity, double speed) {
        if (Math.min(forward, back) > CORNER) {
            return velocity;
        }
        return forward < back ? speed : -speed;
    }

    /** Goes away from a point, or as near to that as is safe. Says whether it found a way. */
    boolean retreat(Entity walker, Vector3dc from) {
        double length = Scalars.flatDistance(walker.position(), from) + 1e-9;
        double east = (walker.position().x() - from.x()) / length;
        double south = (walker.position().z() - from.z()) / length;
        return tryWay(walker, east, south)
                || tryWay(walker, (east - south) * SINE_45, (south + east) * SINE_45)
                || tryWay(walker, (east + south) * SINE_45, (south - east) * SINE_45);
    }

    /** Turns toward a point as fast as its agility allows. */
    static void turnTo(Entity entity, Vector3dc point) {
        Body body = entity.body;
        double x = point.x() - body.position().x();
        double z = point.z() - body.position().z();
        double agility = entity.model.ai().agility();
        if (agility == 1
                || (x == 0 && z == 0)
                || body.ahead(point) > Scalars.length(x, z) * (1 - agility * agility / 2)) {
            body.face(x, z);
            return;
        }
        double side = body.facing.x * z - body.facing.z * x >= 0 ? agility : -agility;
        body.face(body.facing.x - body.facing.z * side, body.facing.z + body.facing.x * side);
    }

    /** Runs the way it faces, at a share of its speed, whatever lies ahead. */
    static void advance(Entity entity, double pace) {
        Body body = entity.body;
        double speed = entity.model.ai().speed();
        FighterMoves.steer(
                body, body.facing.x * speed * pace, body.facing.z * speed * pace, speed / TICKS_TO_FULL_SPEED);
    }

    boolean sees(Entity watcher, Vector3dc point) {
        Vector3dc from = watcher.position();
        double eyes = Math.max(from.y(), point.y()) + EYE_HEIGHT;
        int steps = 1 + (int) (2 * Scalars.flatDistance(from, point));
        world.budget.spend(steps);
        for (int step = 1; step < steps; step++) {
            from.lerp(point, step / (double) steps, waypoint);
            if (world.terrain.topAt(waypoint.x, waypoint.z) > eyes) {
                return false;
            }
        }
        return true;
    }

    /** Whether a step along a unit direction keeps to open ground that it could walk back over. */
    boolean isSafe(Entity walker, double east, double south) {
        double lookAhead = walker.model.body().radius() + 0.3;
        if (walker.model.body().walksOnWater() && isWalkableWater(walker, east * lookAhead, south * lookAhead)) {
            return true;
        }
        Entity perch = walker.body.carrier;
        if (perch != null
                && world.terrain.highestUnder(perch.body.box)
                        >= perch.position().y()) {
            // Knocked onto a bush or a crate. It may step off onto any ground, or it would stay up there for good.
            return world.terrain.topAt(
                            walker.position().x() + east * lookAhead,
                            walker.position().z() + south * lookAhead)
                    >= perch.position().y() - Terrain.STEP;
        }
        int x = Scalars.floor(walker.position().x() + east * lookAhead);
        int z = Scalars.floor(walker.position().z() + south * lookAhead);
        return groundSafety.isOpen(x, z)
                && Math.abs(world.terrain.top(x, z) - walker.position().y()) <= Terrain.STEP;
    }

    private boolean isWalkableWater(Entity walker, double east, double south) {
        Vector3dc at = walker.position();
        ahead.setStanding(at.x() + east, at.y(), at.z() + south, 0.01, walker.body.size.y());
        return Math.abs(surfaces.highestUnder(ahead) - at.y()) <= Terrain.STEP;
    }

    private boolean tryWay(Entity walker, double east, double south) {
        if (!isSafe(walker, east, south)) {
            return false;
        }
        walker.body.face(east, south);
        advance(walker, 1);
        skirtNarrowHazards(walker);
        return true;
    }
}
