package orbfall.core.control;

import orbfall.core.hazard.GroundSafety;
import orbfall.core.level.Terrain;
import orbfall.core.math.Scalars;
import orbfall.core.world.Body;
import orbfall.core.world.Derived;
import orbfall.core.world.DistanceMap;
import orbfall.core.world.TileValues;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;

/**
 * How far each tile is from one goal, for a body that walks or one that jumps too. One flood serves any number of
 * walkers, and is still good for one that has been knocked off its way.
 */
public final class PathField {
    /** How a body gets from one tile to another. */
    public enum Gait {
        WALK,
        JUMP
    }

    private static final int UNREACHED = Integer.MAX_VALUE;

    // Costs are in tenths of a tile. A jump costs extra, so a short way round is preferred.
    private static final int STRAIGHT = 10;
    private static final int DIAGONAL = 14;
    private static final int JUMP_COST = 25;

    private static final double HIGHEST_JUMP = 1;

    /** In tiles from middle to middle: over a gap of two. */
    private static final int LONGEST_JUMP = 3;

    private final Terrain terrain;
    private final GroundSafety groundSafety;
    private final int reach;
    private final DistanceMap route;
    private final TileValues costs;

    // Made by the first flood, since a restore makes every field anew, and most are never used.
    @Derived
    private boolean[] queued = {};

    @Derived
    private int[] queue = {};

    public PathField(Terrain terrain, GroundSafety groundSafety, Gait gait, DistanceMap route) {
        this.route = route;
        this.terrain = terrain;
        this.groundSafety = groundSafety;
        reach = gait == Gait.JUMP ? LONGEST_JUMP : 1;
        costs = route.costs;
    }

    /** Measures the way to a point from every tile within {@code range} of it. Returns how many tiles it spread from. */
    public int flood(Vector3dc target, int range) {
        costs.clear();
        route.goalX = Scalars.floor(target.x());
        route.goalZ = Scalars.floor(target.z());
        route.extent = range + reach + 2;
        if (terrain.top(route.goalX, route.goalZ) == Terrain.VOID) {
            return 0;
        }

        if (queue.length == 0) {
            queued = new boolean[terrain.width * terrain.depth];
            queue = new int[queued.length + 1];
        }
        int spread = 0;
        int head = 0;
        int tail = improve(goal(), 0, 0);
        while (head != tail) {
            int tile = queue[head];
            head = (head + 1) % queue.length;
            queued[tile] = false;
            if (costs.get(tile) < range * STRAIGHT) {
                tail = spreadFrom(tile, tail);
                spread++;
            }
        }
        return spread;
    }

    /**
     * Finds the middle of the tile to make for next, from one that {@link #tileUnder} gave.
     *
     * @return how to get there, or null if there is no way or that tile is the goal's
     */
    public @Nullable Gait next(int from, Vector3d waypoint) {
        if (from < 0 || from == goal()) {
            return null;
        }
        int x = from % terrain.width;
        int z = from / terrain.width;
        int cheapest = UNREACHED;
        Gait best = null;
        for (int south = -reach; south <= reach; south++) {
            for (int east = -reach; east <= reach; east++) {
                int onward = cost(x + east, z + south);
                Gait gait = onward < costs.get(from) ? link(x, z, east, south) : null;
                if (gait != null && onward + price(gait, east, south) < cheapest) {
                    cheapest = onward + price(gait, east, south);
                    best = gait;
                    waypoint.set(x + east + 0.5, terrain.top(x + east, z + south), z + south + 0.5);
                }
            }
        }
        return best;
    }

    /** The reached tile that a body stands on, or -1. At an edge, that is not the one under its middle. */
    public int tileUnder(Body body) {
        Vector3dc at = body.position();
        if (Math.abs(at.x() - route.goalX) > route.extent || Math.abs(at.z() - route.goalZ) > route.extent) {
            return -1;
        }
        int middle = terrain.width * (int) at.z() + (int) at.x();
        if (terrain.topAt(at.x(), at.z()) == at.y() && costs.get(middle) != TileValues.NONE) {
            return middle;
        }
        int nearest = -1;
        double shortest = Double.POSITIVE_INFINITY;
        for (int z = Scalars.floor(at.z() - 0.5); z < at.z() + 0.5; z++) {
            for (int x = Scalars.floor(at.x() - 0.5); x < at.x() + 0.5; x++) {
                double distance = at.distanceSquared(x + 0.5, terrain.top(x, z), z + 0.5);
                double drop = at.y() - terrain.top(x, z);
                boolean isUnderfoot = (drop > -Terrain.STEP && drop <= Terrain.STEP) || body.carrier != null;
                if (distance < shortest && isUnderfoot && cost(x, z) != UNREACHED) {
                    nearest = z * terrain.width + x;
                    shortest = distance;
                }
            }
        }
        return nearest;
    }

    private int goal() {
        return route.goalZ * terrain.width + route.goalX;
    }

    private int spreadFrom(int tile, int queueTail) {
        int tail = queueTail;
        for (int south = -reach; south <= reach; south++) {
            for (int east = -reach; east <= reach; east++) {
                int x = tile % terrain.width - east;
                int z = tile / terrain.width - south;
                Gait gait = cost(x, z) > costs.get(tile) && groundSafety.isOpen(x, z) ? link(x, z, east, south) : null;
                if (gait != null && costs.get(tile) + price(gait, east, south) < cost(x, z)) {
                    tail = improve(z * terrain.width + x, costs.get(tile) + price(gait, east, south), tail);
                }
            }
        }
        return tail;
    }

    private int improve(int tile, int cost, int tail) {
        costs.set(tile, cost);
        if (queued[tile]) {
            return tail;
        }
        queued[tile] = true;
        queue[tail] = tile;
        return (tail + 1) % queue.length;
    }

    private int cost(int x, int z) {
        int tile = z * terrain.width + x;
        return terrain.contains(x, z) && costs.get(tile) != TileValues.NONE ? costs.get(tile) : UNREACHED;
    }

    private static int price(Gait gait, int east, int south) {
        int tiles = Math.max(Math.abs(east), Math.abs(south));
        return (east != 0 && south != 0 ? DIAGONAL : STRAIGHT) * tiles + (gait == Gait.JUMP ? JUMP_COST : 0);
    }

    /** How to get from a tile to the one at an offset from it, or null if that cannot be done in one go. */
    private @Nullable Gait link(int x, int z, int east, int south) {
        Gait gait = linkOverTerrain(x, z, east, south);
        // The bot, which jumps, has a walkthrough to tell it when a hazard may be crossed.
        return gait != null && reach == 1 && groundSafety.isHazardBetween(x, z, east, south) ? null : gait;
    }

    private @Nullable Gait linkOverTerrain(int x, int z, int east, int south) {
        double top = terrain.top(x, z);
        double rise = terrain.top(x + east, z + south) - top;
        int tiles = Math.max(Math.abs(east), Math.abs(south));
        if (east != 0 && south != 0) {
            boolean cutsNoCorner = tiles == 1 && isLevel(x + east, z, top) && isLevel(x, z + south, top);
            return cutsNoCorner && rise == 0 ? Gait.WALK : null;
        }
        boolean jumps = reach > 1;
        if (tiles == 1 && rise <= Terrain.STEP) {
            // What cannot jump does not drop to where it could not climb back from.
            return jumps || rise >= -Terrain.STEP ? Gait.WALK : null;
        }
        for (int i = 1; i < tiles; i++) {
            int gapX = x + east / tiles * i;
            int gapZ = z + south / tiles * i;
            if (terrain.top(gapX, gapZ) >= top) {
                return null;
            }
        }
        return jumps && rise <= (tiles == LONGEST_JUMP ? Terrain.STEP : HIGHEST_JUMP) ? Gait.JUMP : null;
    }

    private boolean isLevel(int x, int z, double top) {
        return terrain.top(x, z) == top && groundSafety.isOpen(x, z);
    }
}
