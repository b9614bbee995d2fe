package orbfall.core.model;

/** The directions that a file can name. North is away from the camera. */
public enum Facing {
    NORTH(0, -1),
    EAST(1, 0),
    SOUTH(0, 1),
    WEST(-1, 0);

    public final int x;
    public final int z;

    Facing(int x, int z) {
        this.x = x;
        this.z = z;
    }
}
