package orbfall.core.world;

import java.util.Arrays;
import orbfall.core.level.Terrain;
import org.jspecify.annotations.Nullable;

/** A number for some of a room's tiles. Emptying it costs as much as was set, however large the room is. */
public final class TileValues {
    public static final int NONE = -1;

    /** Each value plus one, so that a zeroed array reads as empty. */
    private final int[] values;

    private int[] setTiles = new int[64];
    private int size;

    /** Tiles and their values by turns, as snapshots share them. Null after a change. */
    private int @Nullable [] packed;

    public TileValues(Terrain terrain) {
        values = new int[terrain.width * terrain.depth];
    }

    /** {@code tile} counts along the rows, from the north-west corner. */
    public int get(int tile) {
        return values[tile] - 1;
    }

    /** {@code value} is 0 or more. */
    public void set(int tile, int value) {
        if (values[tile] == 0) {
            if (size == setTiles.length) {
                setTiles = Arrays.copyOf(setTiles, size * 2);
            }
            setTiles[size++] = tile;
        }
        values[tile] = value + 1;
        packed = null;
    }

    public void clear() {
        packed = null;
        while (size > 0) {
            values[setTiles[--size]] = 0;
        }
    }

    /** They change only every twenty ticks or so, and are most of a small room's numbers. So snapshots share them. */
    void walk(StateWalk walk) {
        if (walk.hashes()) {
            walk.integer(size);
            for (int number : pack()) {
                walk.integer(number);
            }
            return;
        }
        int[] walked = walk.constant(walk.restores() ? null : pack());
        if (walked != packed) {
            clear();
            for (int i = 0; i < walked.length; i += 2) {
                set(walked[i], walked[i + 1]);
            }
            packed = walked;
        }
    }

    private int[] pack() {
        if (packed == null) {
            packed = new int[2 * size];
            for (int i = 0; i < size; i++) {
                packed[2 * i] = setTiles[i];
                packed[2 * i + 1] = get(setTiles[i]);
            }
        }
        return packed;
    }
}
