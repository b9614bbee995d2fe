package orbfall.core.level;

import java.util.Arrays;
import java.util.List;
import orbfall.core.json.Field;
import orbfall.core.json.Json;
import orbfall.core.json.Words;
import orbfall.core.math.Box;
import orbfall.core.math.Scalars;
import org.joml.Vector3dc;

/** The ground: a column on each tile, solid from its top all the way down. */
public final class Terrain {
    /** The height of a tile with no ground. */
    public static final double VOID = Double.NEGATIVE_INFINITY;

    /** The tallest rise that is walked up without a jump. */
    public static final double STEP = 0.5;

    static final int MOST_TILES = 512;
    private static final String HEIGHTS = "0123456789abcdefghijklmnopqrstuvwxyz";

    public final int width;
    public final int depth;
    private final double[] tops;
    private final Surface[] surfaces;

    private Terrain(int width, int depth) {
        this.width = width;
        this.depth = depth;
        tops = new double[width * depth];
        surfaces = new Surface[width * depth];
        Arrays.fill(tops, VOID);
        Arrays.fill(surfaces, Surface.GROUND);
    }

    /** Short rows are padded: with no ground in {@code heights}, and with plain ground in {@code surfaces}. */
    static Terrain read(Field heights, Field surfaces) {
        List<Field> rows = heights.items(MOST_TILES, "rows");
        int width = 0;
        for (Field row : rows) {
            width = Math.max(width, row.text("").length());
            if (width > MOST_TILES) {
                throw row.fatal(width + " columns are more than the limit of " + MOST_TILES);
            }
        }
        if (width == 0 && heights.is(Json.Type.LIST)) {
            heights.error("needs at least one row of tiles, such as \"2222\"");
        }
        Terrain terrain = new Terrain(width, rows.size());
        for (int z = 0; z < rows.size(); z++) {
            terrain.readHeights(rows.get(z), z);
        }
        List<Field> surfaceRows = surfaces.items(MOST_TILES, "rows");
        for (int z = 0; z < surfaceRows.size(); z++) {
            terrain.readSurfaces(surfaceRows.get(z), z);
        }
        return terrain;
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

    private void readHeights(Field row, int z) {
        String tiles = tiles(row);
        for (int x = 0; x < tiles.length(); x++) {
            char tile = tiles.charAt(x);
            int halves = HEIGHTS.indexOf(tile);
            if (halves >= 0) {
                tops[z * width + x] = halves / 2.0;
            } else if (tile != '.' && tile != ' ') {
                row.error(describe(tile, x) + " is not a height. Use 0-9 or a-z, or \".\" for no ground.");
            }
        }
    }

    private void readSurfaces(Field row, int z) {
        String tiles = tiles(row);
        for (int x = 0; x < tiles.length(); x++) {
            Surface surface = Surface.of(tiles.charAt(x));
            if (surface == null) {
                row.error(describe(tiles.charAt(x), x)
                        + " is not a surface. Use p (path), s (stone), w (wood) or \".\".");
            } else if (contains(x, z)) {
                surfaces[z * width + x] = surface;
            }
        }
    }

    /** A page that shows a run of spaces turns them into no-break ones, and copying keeps those. */
    private static String tiles(Field row) {
        return Words.lower(row.text("")).replace('\u00a0', ' ');
    }

    private static String describe(char tile, int x) {
        // Some editors make one character of three dots.
        String what = tile == '\u2026' ? "an ellipsis" : tile == '\t' ? "a tab" : Words.quote(String.valueOf(tile));
        return what + " at x = " + x;
    }
}
