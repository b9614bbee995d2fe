package orbfall.web.scene.land;

import org.joml.Vector3f;

/** One of a tile's four sides, with its own coordinates. Seen from outside, "along" runs from left to right. */
enum TileSide {
    SOUTH(0, 1),
    EAST(1, 0),
    WEST(-1, 0),
    NORTH(0, -1);

    /** The step to the tile that it faces. */
    final int x;

    final int z;

    /** The step to the tile on its right. */
    final int rightX;

    final int rightZ;

    TileSide(int x, int z) {
        this.x = x;
        this.z = z;
        rightX = z;
        rightZ = -x;
    }

    /** A point {@code along} the side from 0 to 1, standing {@code out} from it. */
    Vector3f point(int tileX, int tileZ, float along, float height, float out) {
        float right = along - 0.5f;
        float ahead = out + 0.5f;
        return new Vector3f(
                tileX + 0.5f + x * ahead + rightX * right, height, tileZ + 0.5f + z * ahead + rightZ * right);
    }
}
