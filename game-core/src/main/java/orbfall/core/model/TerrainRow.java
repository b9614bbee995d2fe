package orbfall.core.model;

import orbfall.core.json.Field;
import orbfall.core.json.Words;

/** Reads a row of tiles, which has a character for each. */
public final class TerrainRow {
    /** Along a side of a room. */
    public static final int MOST_TILES = 512;

    /** The height of a tile with no ground. */
    public static final double VOID = Double.NEGATIVE_INFINITY;

    private TerrainRow() {}

    /** The height of each tile. A patch may have tiles that it leaves alone, which are NaN. */
    public static double[] read(Field row, boolean isPatch) {
        String tiles = tiles(row);
        double[] tops = new double[tiles.length()];
        for (int x = 0; x < tops.length; x++) {
            char tile = tiles.charAt(x);
            int halves = halvesOf(tile);
            tops[x] = halves >= 0 ? halves / 2.0 : VOID;
            if (isPatch && tile == '-') {
                tops[x] = Double.NaN;
            } else if (halves < 0 && tile != '.' && tile != ' ') {
                row.error(describe(tile, x) + " is not a height. Use 0-9 or a-z, or \".\" for no ground.");
            }
        }
        return tops;
    }

    /** The value of a digit in base 36, or -1. */
    private static int halvesOf(char tile) {
        if (tile >= '0' && tile <= '9') {
            return tile - '0';
        }
        return tile >= 'a' && tile <= 'z' ? tile - 'a' + 10 : -1;
    }

    /** A page that shows a run of spaces turns them into no-break ones, and copying keeps those. */
    public static String tiles(Field row) {
        String text = row.text("");
        if (text.length() > MOST_TILES) {
            throw row.fatal(text.length() + " columns are more than the limit of " + MOST_TILES);
        }
        return Words.lower(text).replace('\u00a0', ' ');
    }

    public static String describe(char tile, int x) {
        // Some editors make one character of three dots.
        String what = tile == '\u2026' ? "an ellipsis" : tile == '\t' ? "a tab" : Words.quote(String.valueOf(tile));
        return what + " at x = " + x;
    }
}
