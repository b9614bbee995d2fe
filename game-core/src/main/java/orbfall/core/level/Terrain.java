package orbfall.core.level;

import java.util.Arrays;
import java.util.List;
import orbfall.core.json.Field;
import orbfall.core.json.Json;
import orbfall.core.math.Box;
import orbfall.core.math.Scalars;
import orbfall.core.model.ArenaAction;
import orbfall.core.model.TerrainRow;
import org.joml.Vector3dc;

/** The ground: a column on each tile, solid from its top all the way down. */
public final class Terrain {
    /** The height of a tile with no ground. */
    public static final double VOID = TerrainRow.VOID;

    /** The tallest rise that is walked up without a jump. */
    public static final double STEP = 0.5;

    private static final int TILES_COPIED_PER_STEP = 8;

    public final int width;
    public final int depth;
    private final Surface[] surfaces;
    private double[] tops;

    /** Whether {@code tops} is shared with another terrain, and so must be copied before it is changed. */
    private boolean sharesTops;

    private Terrain(int width, int depth) {
        this.width = width;
        this.depth = depth;
        tops = new double[width * depth];
        surfaces = new Surface[width * depth];
        Arrays.fill(tops, VOID);
        Arrays.fill(surfaces, Surface.GROUND);
    }

    /** A copy that can be reshaped. It costs nothing until it is. */
    public Terrain(Terrain original) {
        width = original.width;
        depth = original.depth;
        surfaces = original.surfaces;
        tops = original.tops;
        sharesTops = true;
        original.sharesTops = true;
    }

    /** Short rows are padded: with no ground in {@code heights}, and with plain ground in {@code surfaces}. */
    static Terrain read(Field heights, Field surfaces) {
        List<Field> rows = heights.items(TerrainRow.MOST_TILES, "rows");
        int width = 0;
        for (Field row : rows) {
            width = Math.max(width, TerrainRow.tiles(row).length());
        }
        if (width == 0 && heights.is(Json.Type.LIST)) {
            heights.error("needs at least one row of tiles, such as \"2222\"");
        }
        Terrain terrain = new Terrain(width, rows.size());
        for (int z = 0; z < rows.size(); z++) {
            terrain.lay(TerrainRow.read(rows.get(z), /* isPatch= */ false), 0, z);
        }
        List<Field> surfaceRows = surfaces.items(TerrainRow.MOST_TILES, "rows");
        for (int z = 0; z < surfaceRows.size(); z++) {
            terrain.readSurfaces(surfaceRows.get(z), z);
        }
        return terrain;
    }

    /** What lies outside the room is left out. Returns the steps of work that it may have taken. */
    public int reshape(ArenaAction.Reshape patch) {
        // Whether it has to copy depends on who else has looked at it, which must not change how a tick plays.
        int work = tops.length / TILES_COPIED_PER_STEP;
        tops = sharesTops ? Arrays.copyOf(tops, tops.length) : tops;
        sharesTops = false;
        for (int row = 0; row < patch.rows().size(); row++) {
            lay(patch.rows().get(row), patch.x(), patch.z() + row);
            work += 1 + patch.rows().get(row).length;
        }
        return work;
    }

    /** Undoes all reshaping of a copy. */
    public void revertTo(Terrain original) {
        tops = original.tops;
        sharesTops = true;
    }

    public boolean hasSameTops(Terrain other) {
        return tops == other.tops || Arrays.equals(tops, other.tops);
    }

    public boolean contains(int x, int z) {
        return x >= 0 && z >= 0 && x < width && z < depth;
    }

    /** Whether a point is more than a margin outside, as seen from above. */
    public boolean isPast(Vector3dc point, double margin) {
        return point.x() < -margin || point.z() < -margin || point.x() - width > margin || point.z() - depth > margin;
    }

    public double top(int x, int z) {
        return contains(x, z) ? tops[z * width + x] : VOID;
    }

    public double topAt(double x, double z) {
        return top(Scalars.floor(x), Scalars.floor(z));
    }

    /** The highest top among the tiles that a box covers, seen from above. Touching a tile's side is not covering. */
    public double highestUnder(Box box) {
        double highest = VOID;
        int east = Math.min(width, (int) Math.ceil(box.maxX));
        int south = Math.min(depth, (int) Math.ceil(box.maxZ));
        for (int z = Math.max(0, Scalars.floor(box.minZ)); z < south; z++) {
            for (int x = Math.max(0, Scalars.floor(box.minX)); x < east; x++) {
                highest = Math.max(highest, tops[z * width + x]);
            }
        }
        return highest;
    }

    /** Whether every tile that a box covers is as high as its bottom, and no higher. */
    public boolean isLevelUnder(Box box) {
        if (box.minX < 0 || box.minZ < 0 || box.maxX >= width || box.maxZ >= depth) {
            return false;
        }
        int east = (int) box.maxX;
        int south = (int) box.maxZ;
        for (int z = (int) box.minZ; z <= south; z++) {
            for (int x = (int) box.minX; x <= east; x++) {
                if (tops[z * width + x] != box.minY) {
                    return false;
                }
            }
        }
        return true;
    }

    public Surface surface(int x, int z) {
        return contains(x, z) ? surfaces[z * width + x] : Surface.GROUND;
    }

    private void lay(double[] row, int west, int z) {
        for (int i = 0; i < row.length; i++) {
            if (contains(west + i, z) && !Double.isNaN(row[i])) {
                tops[z * width + west + i] = row[i];
            }
        }
    }

    private void readSurfaces(Field row, int z) {
        String tiles = TerrainRow.tiles(row);
        for (int x = 0; x < tiles.length(); x++) {
            Surface surface = Surface.of(tiles.charAt(x));
            if (surface == null) {
                row.error(TerrainRow.describe(tiles.charAt(x), x)
                        + " is not a surface. Use p (path), s (stone), w (wood) or \".\".");
            } else if (contains(x, z)) {
                surfaces[z * width + x] = surface;
            }
        }
    }
}
