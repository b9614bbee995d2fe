package orbfall.core.bot;

import java.util.List;
import orbfall.core.control.PathField;
import orbfall.core.hazard.GroundSafety;
import orbfall.core.input.Button;
import orbfall.core.input.Input;
import orbfall.core.level.Terrain;
import orbfall.core.math.Box;
import orbfall.core.math.Scalars;
import orbfall.core.world.Body;
import orbfall.core.world.DistanceMap;
import orbfall.core.world.OpenTiles;
import orbfall.core.world.World;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** Works the stick and the jump button to get the player somewhere. */
final class Steering {
    private static final int ANY_DISTANCE = 100_000;
    private static final int TICKS_BETWEEN_FLOODS = 30;

    /** Within this of a mark the stick eases off, so as to stop on it. */
    private static final double BRAKING = 0.45;

    /** A jump that needs no run-up starts this near its mark. */
    private static final double SHORT_JUMP = 1.3;

    /** How far ahead of the feet an edge is noticed. */
    private static final double TOES = 0.1;

    private final World world;
    private final Body body;
    private final GroundSafety groundSafety;
    private final PathField field;
    private final Vector3d floodedTile = new Vector3d(Double.NaN);
    private int floodedAt;

    /** What it is making for now. In the air it keeps to this. */
    private final Vector3d mark = new Vector3d();

    /** How far its aim is off, for now. */
    final Vector3d error = new Vector3d();

    private boolean jumping;

    Steering(World world, Body body) {
        this.world = world;
        this.body = body;
        groundSafety = new GroundSafety(world, new OpenTiles(world.terrain));
        field = new PathField(world.terrain, groundSafety, PathField.Gait.JUMP, new DistanceMap(world.terrain));
        mark.set(body.position());
    }

    boolean canReach(Vector3dc place) {
        plan(place);
        return field.tileUnder(body) >= 0;
    }

    /** The middle of the nearest open tile in an area, or the middle of the area if it has none. */
    Vector3dc nearestGround(Box area) {
        Vector3dc nearest = area.centre();
        double shortest = Double.POSITIVE_INFINITY;
        for (int z = Math.max(0, Scalars.round(area.minZ)); z + 0.5 < Math.min(area.maxZ, world.terrain.depth); z++) {
            for (int x = Math.max(0, Scalars.round(area.minX));
                    x + 0.5 < Math.min(area.maxX, world.terrain.width);
                    x++) {
                Vector3dc tile = new Vector3d(x + 0.5, world.terrain.top(x, z), z + 0.5);
                if (groundSafety.isOpen(x, z) && tile.distance(body.position()) < shortest) {
                    nearest = tile;
                    shortest = tile.distance(body.position());
                }
            }
        }
        return nearest;
    }

    /** Follows a path. Where there is none it stands still, rather than walk off an edge. */
    Input travel(Vector3dc place) {
        if (!body.grounded) {
            return fly();
        }
        plan(place);
        int tile = field.tileUnder(body);
        PathField.Gait gait = field.next(tile, mark);
        if (gait == PathField.Gait.JUMP) {
            return leap(mark);
        }
        jumping = false;
        if (gait == null) {
            mark.set(tile >= 0 || body.carrier != null ? place : body.position());
        }
        return steer();
    }

    /** Forgets what it was making for, so as not to head there when it is next in the air. */
    void stop() {
        jumping = false;
        mark.set(body.position());
    }

    /** Heads straight for a place, in the air too. */
    Input walk(Vector3dc place) {
        jumping = false;
        mark.set(place);
        return steer();
    }

    /** Runs straight at a place, and jumps at the last moment. */
    Input leap(Vector3dc place) {
        if (!body.grounded) {
            return fly();
        }
        mark.set(place).add(error);
        // The button must come up between two jumps.
        jumping = !jumping && (isAtEdge() || Scalars.flatDistance(body.position(), mark) < SHORT_JUMP);
        return fly();
    }

    /** Runs in a direction, or in the nearest one to it that does not lead off an edge. */
    Input sidestep(Vector3dc direction) {
        stop();
        Vector3d way = new Vector3d(direction.x() + 1e-6, 0, direction.z()).normalize();
        Vector3d across = new Vector3d(-way.z, 0, way.x);
        for (Vector3d option : List.of(way, across, new Vector3d(across).negate())) {
            int x = Scalars.floor(mark.x + option.x);
            int z = Scalars.floor(mark.z + option.z);
            if (groundSafety.isOpen(x, z) && Math.abs(world.terrain.top(x, z) - mark.y) <= Terrain.STEP) {
                return Input.move(option.x, option.z);
            }
        }
        return Input.NONE;
    }

    private Input fly() {
        return jumping ? steer().with(Button.JUMP) : steer();
    }

    private Input steer() {
        Vector3dc at = body.position();
        return Input.move((mark.x - at.x()) / BRAKING, (mark.z - at.z()) / BRAKING);
    }

    private boolean isAtEdge() {
        Vector3d toes = new Vector3d(mark).sub(body.position()).setComponent(1, 0);
        toes.normalize(TOES + error.length()).add(body.position());
        if (body.carrier != null) {
            return !body.carrier.body.box.overlapsFromAbove(new Box().setAt(toes));
        }
        return world.terrain.topAt(toes.x, toes.z) < body.position().y() || groundSafety.isHazardous(toes);
    }

    private void plan(Vector3dc place) {
        Vector3d tile = new Vector3d(place.x(), 0, place.z()).floor();
        if (tile.distance(floodedTile) != 0 || world.age - floodedAt >= TICKS_BETWEEN_FLOODS) {
            floodedTile.set(tile);
            floodedAt = world.age;
            field.flood(place, ANY_DISTANCE);
        }
    }
}
