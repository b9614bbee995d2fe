package orbfall.web.scene.land;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import orbfall.core.level.Terrain;
import orbfall.core.math.Box;
import orbfall.core.math.Rng;
import orbfall.core.model.HazardType;
import orbfall.core.world.Hazard;
import orbfall.core.world.World;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** The shape of a room as it is drawn: the rules' terrain, with an underside and with its water. */
final class Land {
    static final Vector3fc UP = new Vector3f(0, 1, 0);

    /** The level of a tile that has no liquid. */
    static final float DRY = Float.NEGATIVE_INFINITY;

    /** The underside stops deepening this many tiles from an edge. */
    private static final int KEEL = 4;

    private static final float TUCK = 0.065f;

    final Terrain terrain;

    /** The lowest top in the room. Islands hang down from here. */
    final float base;

    private final World world;
    private final List<Hazard> near = new ArrayList<>();
    private final Box point = new Box();

    // Worked out when first asked for; NaN until then.
    private final float[] bottoms;
    private final float[] liquids;

    Land(World world) {
        this.world = world;
        terrain = world.terrain;
        bottoms = new float[terrain.width * terrain.depth];
        Arrays.fill(bottoms, Float.NaN);
        liquids = bottoms.clone();
        float lowest = Float.POSITIVE_INFINITY;
        for (int z = 0; z < terrain.depth; z++) {
            for (int x = 0; x < terrain.width; x++) {
                lowest = hasGround(x, z) ? Math.min(lowest, top(x, z)) : lowest;
            }
        }
        base = (float) Math.floor(lowest);
    }

    /** The same numbers for the same tile and purpose, every time. */
    static Rng dice(int x, int z, int purpose) {
        return new Rng(((long) x << 40) + ((long) z << 20) + purpose);
    }

    boolean hasGround(int x, int z) {
        return terrain.top(x, z) != Terrain.VOID;
    }

    float top(int x, int z) {
        return (float) terrain.top(x, z);
    }

    /** Where a tile's rock ends: deeper the farther it is from an edge, so that islands taper. */
    float bottom(int x, int z) {
        if (!hasGround(x, z)) {
            return Float.POSITIVE_INFINITY;
        }
        int tile = z * terrain.width + x;
        if (Float.isNaN(bottoms[tile])) {
            bottoms[tile] = (float)
                    Math.floor(base + 0.9 - 1.45 * inland(x, z) - dice(x, z, 2).between(0, 1.3));
        }
        return bottoms[tile];
    }

    /**
     * How far to move a point on a tile's edge so that it reaches under a wall there. Without this, the sky shows
     * through the joint at the wall's foot.
     *
     * @param along from 0 to 1 across the tile, in the direction of the step
     */
    float tuck(int x, int z, float level, float along, int stepX, int stepZ) {
        int side = along == 0 ? -1 : along == 1 ? 1 : 0;
        return top(x + side * stepX, z + side * stepZ) > level ? side * TUCK : 0;
    }

    /** The height of the liquid over a tile, or {@link #DRY}. */
    float liquid(int x, int z) {
        if (!terrain.contains(x, z)) {
            return DRY;
        }
        int tile = z * terrain.width + x;
        if (Float.isNaN(liquids[tile])) {
            liquids[tile] = findLiquid(x, z);
        }
        return liquids[tile];
    }

    private float findLiquid(int x, int z) {
        float level = DRY;
        world.hazardGrid.search(point.setStanding(x + 0.5, 0, z + 0.5, 0.01, 0), near);
        for (Hazard hazard : near) {
            if (hazard.spec.type() == HazardType.WATER
                    && hazard.box.overlapsFromAbove(point)
                    && hazard.box.maxY > terrain.top(x, z)) {
                level = Math.max(level, (float) hazard.box.maxY);
            }
        }
        return level;
    }

    private int inland(int x, int z) {
        int nearest = KEEL;
        for (int south = 1 - KEEL; south < KEEL; south++) {
            for (int east = 1 - KEEL; east < KEEL; east++) {
                if (!hasGround(x + east, z + south)) {
                    nearest = Math.min(nearest, Math.max(Math.abs(east), Math.abs(south)));
                }
            }
        }
        return nearest;
    }
}
