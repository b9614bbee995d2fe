package orbfall.core.world;

import orbfall.core.level.HazardSpec;
import orbfall.core.math.Box;

/** A hazard in a room: a box that never blocks movement, and reacts to what enters it. */
public final class Hazard {
    public final HazardSpec spec;
    public final Box box;

    Hazard(HazardSpec spec) {
        this.spec = spec;
        box = new Box().set(spec.box());
    }
}
