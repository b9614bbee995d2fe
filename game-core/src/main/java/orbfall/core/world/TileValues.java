package orbfall.core.world;

import java.util.Arrays;
import orbfall.core.level.Terrain;

/** A number for some of a room's tiles. Emptying it costs as much as was set, however large the room is. */
public final class TileValues {
    public static final int NONE = -1;

    /** Each value plus one, so that a zeroed array reads as empty. */
    private final int[] values;

    private int[] setTiles = new int[64];
    private int size;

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
    }

    public void clear() {
        while (size > 0) {
            values[setTiles[--size]] = 0;
        }
    }

    void walk(StateWalk walk) {
        if (walk.restores()) {
            clear();
        }
        int count = walk.integer(size);
        for (int i = 0; i < count; i++) {
            int tile = walk.integer(i < size ? setTiles[i] : 0);
            set(tile, walk.integer(get(tile)));
        }
    }
}
