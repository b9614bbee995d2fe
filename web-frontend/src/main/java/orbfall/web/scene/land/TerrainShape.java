package orbfall.web.scene.land;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import orbfall.core.level.Terrain;
import orbfall.core.look.ThemeStyle;
import orbfall.core.math.Box;
import orbfall.core.math.Rng;
import orbfall.core.model.HazardSpec;
import orbfall.core.world.Hazard;
import orbfall.core.world.World;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/** The shape of a room as it is drawn: the rules' terrain, with an underside and with its water. */
final class TerrainShape {
    static final Vector3fc UP = new Vector3f(0, 1, 0);

    /** The level of a tile that has no liquid. */
    static final float DRY = Float.NEGATIVE_INFINITY;

    /** The underside stops deepening this many tiles from an edge. */
    static final int KEEL = 4;

    private static final int TOWER_HEIGHT = 24;

    private static final float TUCK = 0.065f;

    final Terrain terrain;

    /** The lowest top in the room. Islands hang down from here. */
    final float base;

    /** The game's camera never sees a north face, and the editor's can. */
    final boolean isSeenFromNorth;

    private final World world;
    private final ThemeStyle.Underside underside;
    private final List<Hazard> near = new ArrayList<>();
    private final Box point = new Box();

    // Worked out when first asked for; NaN until then.
    private final float[] bottoms;

    TerrainShape(World world, ThemeStyle.Underside underside, boolean isSeenFromNorth) {
        this.isSeenFromNorth = isSeenFromNorth;
        this.underside = underside;
        this.world = world;
        terrain = world.terrain;
        bottoms = new float[terrain.width * terrain.depth];
        Arrays.fill(bottoms, Float.NaN);

        float lowest = Float.POSITIVE_INFINITY;
        for (int z = 0; z < terrain.depth; z++) {
            for (int x = 0; x < terrain.width; x++) {
                lowest = hasGround(x, z) ? Math.min(lowest, top(x, z)) : lowest;
            }
        }
        base = (float) Math.floor(lowest);
    }

    /** Random numbers that are the same for the same tile and purpose, every time. */
    static Rng dice(int x, int z, int purpose) {
        return new Rng(((long) x << 40) + ((long) z << 20) + purpose);
    }

    boolean hasGround(int x, int z) {
        return terrain.top(x, z) != Terrain.VOID;
    }

    float top(int x, int z) {
        return (float) terrain.top(x, z);
    }

    /** Where a tile's rock ends: on an island, deeper the farther it is from an edge. */
    float bottom(int x, int z) {
        if (!hasGround(x, z)) {
            return Float.POSITIVE_INFINITY;
        }
        int tile = z * terrain.width + x;
        if (Float.isNaN(bottoms[tile])) {
            bottoms[tile] = switch (underside) {
                case TAPERED ->
                    (float) Math.floor(
                            base + 0.9 - 1.45 * inland(x, z) - dice(x, z, 2).between(0, 1.3));
                case FLAT -> base - 1;
                case DEEP -> base - TOWER_HEIGHT;
            };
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

    /** The height of the still liquid over a tile, or {@link #DRY}. */
    float liquid(int x, int z) {
        Hazard liquid = liquidAt(x, z);
        return liquid == null ? DRY : (float) liquid.box.maxY;
    }

    /** The highest still liquid over a tile. */
    @Nullable
    Hazard liquidAt(int x, int z) {
        Hazard highest = null;
        for (Hazard hazard : hazardsOver(x, z)) {
            if (isPool(hazard)
                    && !hazard.spec.timing().moves()
                    && covers(hazard.box, x, z)
                    && (highest == null || hazard.box.maxY > highest.box.maxY)) {
                highest = hazard;
            }
        }
        return highest;
    }

    /** Whether a hazard covers a tile, now or at high tide. Nothing grows there. */
    boolean isBarren(int x, int z) {
        for (Hazard hazard : hazardsOver(x, z)) {
            if (covers(atHighTide(hazard), x, z) && hazard.spec.box().minY < top(x, z) + 1) {
                return true;
            }
        }
        return false;
    }

    static boolean isPool(Hazard hazard) {
        return hazard.spec.type().isLiquid() && hazard.spec.look() != HazardSpec.Look.HIDDEN;
    }

    static Box atHighTide(Hazard hazard) {
        return new Box()
                .set(hazard.spec.box())
                .stretch(0, Math.max(0, hazard.spec.timing().tideRise()), 0);
    }

    /** Whether a box reaches above the middle of a tile. */
    boolean covers(Box box, int x, int z) {
        return terrain.contains(x, z) && box.overlapsFromAbove(middleOf(x, z)) && box.maxY > terrain.top(x, z);
    }

    private List<Hazard> hazardsOver(int x, int z) {
        world.hazards.grid.search(middleOf(x, z), near);
        return near;
    }

    private Box middleOf(int x, int z) {
        return point.setStanding(x + 0.5, 0, z + 0.5, 0.01, 0);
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
