package orbfall.core.world;

import orbfall.core.math.Box;
import orbfall.core.math.Scalars;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;

/** Where an entity is and how it moves. Velocities are in units per tick. */
public final class Body {
    /** Its entity's model's. */
    @Derived
    public Vector3dc size;

    /** At the feet. Move it with {@link #shift} or {@link #place}, which keep the box in step. */
    private final Vector3d position = new Vector3d();

    @Derived
    public final Box box = new Box();

    /** The position before this tick's move, for swept contacts and for drawing between ticks. */
    public final Vector3d previous = new Vector3d();

    public final Vector3d velocity = new Vector3d();

    /** The velocity that it was launched with, for a movement script to work from. */
    public final Vector3d course = new Vector3d();

    /** A level unit vector. An angle would need trigonometry, which differs between platforms. */
    public final Vector3d facing = new Vector3d(1, 0, 0);

    // How far the crowd pushes it in this tick, on top of its velocity.
    public double nudgeX;
    public double nudgeZ;

    public boolean grounded;

    /** The solid that it stands on, if it is not on terrain. */
    public @Nullable Entity carrier;

    /** Whether its own legs set its speed this tick. Friction slows whatever is not driven. */
    public boolean driven;

    /** Whether a wall stopped it this tick; for a projectile, a floor too. */
    public boolean bumped;

    /** Falling in from above, and not yet landed. */
    public boolean droppingIn;

    /** Held up by a liquid this tick, so that gravity leaves it alone. */
    public boolean buoyed;

    /** Passes through walls and floors. */
    public boolean ghost;

    /** A fixed body that keeps moving under a hold. */
    public boolean ignoresHolds;

    /** The room's age when physics last moved it. */
    public int movedAt = -1;

    /** The move that a script has it on. While it has one, its entity is in {@link EntityList#gliding}. */
    public @Nullable Glide glide;

    Body(Vector3dc size, Vector3dc at) {
        this.size = size;
        place(at);
    }

    public Vector3dc position() {
        return position;
    }

    public void shift(double x, double y, double z) {
        box.setStanding(position.add(x, y, z), size);
    }

    void resize(Vector3dc newSize) {
        size = newSize;
        box.setStanding(position, size);
    }

    /** Sets the height exactly, which adding a difference would not. */
    public void setHeight(double y) {
        position.y = y;
        box.setStanding(position, size);
    }

    /** Puts it somewhere at rest, without passing through what lies between. */
    public void place(Vector3dc at) {
        box.setStanding(position.set(at), size);
        previous.set(at);
        velocity.zero();
        leaveGround();
    }

    /** In this tick. */
    public boolean hasMoved() {
        return !position.equals(previous, 0);
    }

    public boolean hasMovedSideways() {
        return position.x != previous.x || position.z != previous.z;
    }

    public void leaveGround() {
        grounded = false;
        carrier = null;
    }

    /** Turns to a direction of any length. With no direction it keeps its facing. */
    public void face(double x, double z) {
        double length = Scalars.length(x, z);
        if (length > 1e-6) {
            facing.set(x / length, 0, z / length);
        }
    }

    public void face(Vector3dc point) {
        face(point.x() - position.x, point.z() - position.z);
    }

    /** How far a point lies in front; negative behind. */
    public double ahead(Vector3dc point) {
        return (point.x() - position.x) * facing.x + (point.z() - position.z) * facing.z;
    }

    /** How far a point lies to either side of the way it faces. */
    public double aside(Vector3dc point) {
        return Math.abs((point.x() - position.x) * facing.z - (point.z() - position.z) * facing.x);
    }

    /** Whether a blow that travels along a level unit vector takes it in the back. One from the side does not. */
    public boolean isStruckFromBehind(Vector3dc direction) {
        return facing.dot(direction) > 0.3;
    }

    /** The x of a vector written for facing east, once it is turned to this body's facing. */
    public double turnedX(Vector3dc vector) {
        return vector.x() * facing.x - vector.z() * facing.z;
    }

    public double turnedZ(Vector3dc vector) {
        return vector.x() * facing.z + vector.z() * facing.x;
    }

    /** Sets {@code out} to cover all of this tick's move. */
    public Box sweep(Box out) {
        return out.set(box).stretch(previous.x - position.x, previous.y - position.y, previous.z - position.z);
    }

    void walk(StateWalk walk) {
        walk.vector(position);
        walk.vector(previous);
        walk.vector(velocity);
        walk.vector(course);
        walk.vector(facing);
        nudgeX = walk.number(nudgeX);
        nudgeZ = walk.number(nudgeZ);
        grounded = walk.flag(grounded);
        carrier = walk.entity(carrier);
        driven = walk.flag(driven);
        bumped = walk.flag(bumped);
        droppingIn = walk.flag(droppingIn);
        buoyed = walk.flag(buoyed);
        ghost = walk.flag(ghost);
        ignoresHolds = walk.flag(ignoresHolds);
        glide = walk.optional(glide);
        movedAt = walk.integer(movedAt);
        box.setStanding(position, size);
    }
}
