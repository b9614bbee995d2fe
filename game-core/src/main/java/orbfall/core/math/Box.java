package orbfall.core.math;

import org.joml.Vector3d;
import org.joml.Vector3dc;

/** An axis-aligned box. Mutable, so that a tick can reuse one instead of allocating. */
public final class Box {
    public double minX;
    public double minY;
    public double minZ;
    public double maxX;
    public double maxY;
    public double maxZ;

    public static Box between(Vector3dc min, Vector3dc max) {
        return new Box().setAt(min).include(max);
    }

    public Box set(Box other) {
        minX = other.minX;
        minY = other.minY;
        minZ = other.minZ;
        maxX = other.maxX;
        maxY = other.maxY;
        maxZ = other.maxZ;
        return this;
    }

    /** Collapses the box to a point. */
    public Box setAt(Vector3dc point) {
        return setStanding(point.x(), point.y(), point.z(), 0, 0);
    }

    /** Makes this the box of a body of the given size whose feet are at a point. */
    public Box setStanding(Vector3dc feet, Vector3dc size) {
        minX = feet.x() - size.x() / 2;
        minY = feet.y();
        minZ = feet.z() - size.z() / 2;
        maxX = feet.x() + size.x() / 2;
        maxY = feet.y() + size.y();
        maxZ = feet.z() + size.z() / 2;
        return this;
    }

    public Box setStanding(double x, double y, double z, double radius, double height) {
        minX = x - radius;
        minY = y;
        minZ = z - radius;
        maxX = x + radius;
        maxY = y + height;
        maxZ = z + radius;
        return this;
    }

    /** Pushes both faces of each axis outward. */
    public Box grow(double x, double y, double z) {
        minX -= x;
        minY -= y;
        minZ -= z;
        maxX += x;
        maxY += y;
        maxZ += z;
        return this;
    }

    /** Extends the box to cover a move by the given amount. */
    public Box stretch(double x, double y, double z) {
        // Each is the move or nothing. Math.min and max would branch, and a crowd's moves cannot be predicted.
        minX += (x - Math.abs(x)) / 2;
        minY += (y - Math.abs(y)) / 2;
        minZ += (z - Math.abs(z)) / 2;
        maxX += (x + Math.abs(x)) / 2;
        maxY += (y + Math.abs(y)) / 2;
        maxZ += (z + Math.abs(z)) / 2;
        return this;
    }

    public Box translate(Vector3dc by) {
        minX += by.x();
        minY += by.y();
        minZ += by.z();
        maxX += by.x();
        maxY += by.y();
        maxZ += by.z();
        return this;
    }

    public Box include(Vector3dc point) {
        minX = Math.min(minX, point.x());
        minY = Math.min(minY, point.y());
        minZ = Math.min(minZ, point.z());
        maxX = Math.max(maxX, point.x());
        maxY = Math.max(maxY, point.y());
        maxZ = Math.max(maxZ, point.z());
        return this;
    }

    /** Boxes that only touch do not overlap, so a body resting on a box is not inside it. */
    public boolean overlaps(Box other) {
        return minY < other.maxY && maxY > other.minY && overlapsFromAbove(other);
    }

    public boolean overlapsFromAbove(Box other) {
        return minX < other.maxX && maxX > other.minX && minZ < other.maxZ && maxZ > other.minZ;
    }

    /**
     * Where along a straight move a body first overlaps this box.
     *
     * @return a fraction of the move from 0 to 1, or infinity for a miss
     */
    public double entryOf(Vector3dc from, Vector3dc to, Vector3dc size) {
        double enter = 0;
        double leave = 1;
        for (int axis = 0; axis < 3; axis++) {
            // Grow this box by the body, so that the body can be treated as the point at its feet.
            double half = size.get(axis) / 2;
            double low = min(axis) - (axis == 1 ? size.y() : half) - from.get(axis);
            double high = max(axis) + (axis == 1 ? 0 : half) - from.get(axis);
            double move = to.get(axis) - from.get(axis);
            if (move != 0) {
                enter = Math.max(enter, Math.min(low / move, high / move));
                leave = Math.min(leave, Math.max(low / move, high / move));
            } else if (low >= 0 || high <= 0) {
                return Double.POSITIVE_INFINITY;
            }
        }
        return enter < leave ? enter : Double.POSITIVE_INFINITY;
    }

    public Vector3d centre() {
        return new Vector3d(minX + maxX, minY + maxY, minZ + maxZ).div(2);
    }

    /** The low face on an axis: 0 is x, 1 is y and 2 is z, as in JOML. */
    public double min(int axis) {
        return axis == 0 ? minX : axis == 1 ? minY : minZ;
    }

    public double max(int axis) {
        return axis == 0 ? maxX : axis == 1 ? maxY : maxZ;
    }
}
