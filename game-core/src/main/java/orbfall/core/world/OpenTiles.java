package orbfall.core.world;

import orbfall.core.level.Terrain;

/** Which tiles were lately found fit to walk on. Walkers go by this while it is a few ticks stale, so it is state. */
public final class OpenTiles {
    public static final int CLOSED = 0;
    public static final int OPEN = 1;

    /** Tiles are judged when first asked about, so a huge room costs only as much as is walked in. */
    public final TileValues verdicts;

    /** The stretch of the room's age in which they were judged. */
    public int period;

    public OpenTiles(Terrain terrain) {
        verdicts = new TileValues(terrain);
    }

    void walk(StateWalk walk) {
        verdicts.walk(walk);
        period = walk.integer(period);
    }
}
