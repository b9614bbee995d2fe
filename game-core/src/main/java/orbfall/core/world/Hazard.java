package orbfall.core.world;

import orbfall.core.math.Box;
import orbfall.core.model.HazardSpec;

/** A hazard in a room: a box that never blocks movement, and reacts to what enters it. */
public final class Hazard {
    public final String id;
    public final HazardSpec spec;
    public final Box box;

    Hazard(String id, HazardSpec spec) {
        this.id = id;
        this.spec = spec;
        box = new Box().set(spec.box());
    }
}
