package orbfall.core.level;

import orbfall.core.model.Theme;

/** The main world and its two parallels. Which one a thing is in depends only on its place on the atlas. */
public enum Realm {
    MAIN(0, 0, Theme.HARBOUR),
    WEST(128, -1, Theme.DROWNED),
    EAST(256, 1, Theme.BURNING);

    /** The true orbs in each world. */
    public static final int ORBS = 12;

    // The main world's box, edges included. The atlas's Y grows downward.
    private static final int HALF_WIDTH = 17920;
    private static final int TOP = -7166;
    private static final int BOTTOM = 17408;

    /** What a true orb's base id gains here. */
    public final int orbOffset;

    /** How far along the atlas's X a room of the main world moves to reach its place here. */
    final int shift;

    /** Its own look. The rooms of a parallel world take their sky from this. */
    public final Theme theme;

    Realm(int orbOffset, int side, Theme theme) {
        this.theme = theme;
        this.orbOffset = orbOffset;
        this.shift = side * 2 * HALF_WIDTH;
    }

    public static Realm at(double x, double y) {
        if (Math.abs(x) <= HALF_WIDTH && y >= TOP && y <= BOTTOM) {
            return MAIN;
        }
        return x < 0 ? WEST : EAST;
    }

    /** The world that an orb's id is of. */
    public static Realm ofOrb(int orbId) {
        return orbId >= EAST.orbOffset ? EAST : orbId >= WEST.orbOffset ? WEST : MAIN;
    }
}
