package orbfall.core.world;

import java.util.ArrayList;
import java.util.List;
import orbfall.core.math.Box;
import orbfall.core.model.HazardSpec;
import orbfall.core.model.HazardType;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** A hazard in a room: a box that never blocks movement, and reacts to what enters it. */
public final class Hazard {
    private static final double NARROW = 0.5;

    @Derived
    public final String id;

    public final HazardSpec spec;

    /** Where it is now. Move it with {@link #shiftTo}. */
    @Derived
    public final Box box;

    /** From where the file put it. */
    public final Vector3d shift = new Vector3d();

    /** How far it has come in this tick. */
    public final Vector3d moved = new Vector3d();

    /** Ticks for which it has been running. */
    public int clock;

    /** False for a flame that is out, or a glow pad that is not live. */
    public boolean lit;

    /** By {@link #clock}: when it was last lit or put out, and when it will be next. */
    public int switchedAt;

    public int switchesAt;

    /** Its ice, oldest first. */
    public final List<Entity> platforms = new ArrayList<>();

    /** The run's tick on which it last took ice. */
    public int frozenAt = -1;

    Hazard(String id, HazardSpec spec) {
        this.id = id;
        this.spec = spec;
        box = new Box().set(spec.box());
        lit = spec.type() != HazardType.TEMP_FIRE;
        switchesAt = spec.timing().delay() + spec.timing().speed();
    }

    public void shiftTo(Vector3dc newShift) {
        newShift.sub(shift, moved);
        shift.set(newShift);
        box.set(spec.box()).translate(shift);
    }

    /** Lights it or puts it out, for so many ticks. */
    public void setLit(boolean isLit, int ticks) {
        lit = isLit;
        switchedAt = clock;
        switchesAt = clock + ticks;
    }

    /**
     * Whether it is in sight, and could lie between two bodies that stand on neighbouring tiles and touch neither. A
     * hidden one of that size is a trap, which rooms set for enemies to walk over.
     */
    public boolean isNarrow() {
        Box placed = spec.box();
        return spec.look() != HazardSpec.Look.HIDDEN
                && (placed.maxX - placed.minX < NARROW || placed.maxZ - placed.minZ < NARROW);
    }

    public double holdSpace() {
        return spec.holdSpace() + shift.y;
    }

    public Vector3d centerPoint(Vector3d out) {
        return spec.centerPoint().add(shift, out);
    }

    void walk(StateWalk walk) {
        walk.vector(shift);
        walk.vector(moved);
        clock = walk.integer(clock);
        lit = walk.flag(lit);
        switchedAt = walk.integer(switchedAt);
        switchesAt = walk.integer(switchesAt);
        walk.entities(platforms);
        frozenAt = walk.integer(frozenAt);
        box.set(spec.box()).translate(shift);
    }
}
