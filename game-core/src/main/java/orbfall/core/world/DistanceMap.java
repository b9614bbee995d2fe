package orbfall.core.world;

import orbfall.core.level.Terrain;
import org.jspecify.annotations.Nullable;

/** How far the tiles round one goal are from it. It is kept for some ticks, and walkers act on it, so it is state. */
public final class DistanceMap {
    /** In tenths of a tile, for each tile that was reached. */
    public final TileValues costs;

    public int goalX;
    public int goalZ;

    /** No body that is farther from the goal along either axis is on a reached tile. */
    public int extent;

    /** The entity that stood at the goal, if the route was made for one. */
    public @Nullable Entity target;

    /** The room's age when it was worked out. */
    public int madeAt;

    public DistanceMap(Terrain terrain) {
        costs = new TileValues(terrain);
    }

    void walk(StateWalk walk) {
        costs.walk(walk);
        goalX = walk.integer(goalX);
        goalZ = walk.integer(goalZ);
        extent = walk.integer(extent);
        target = walk.entity(target);
        madeAt = walk.integer(madeAt);
    }
}
