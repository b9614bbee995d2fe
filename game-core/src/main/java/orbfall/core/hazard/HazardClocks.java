package orbfall.core.hazard;

import orbfall.core.math.Scalars;
import orbfall.core.model.HazardTiming;
import orbfall.core.model.HazardType;
import orbfall.core.world.Entity;
import orbfall.core.world.Hazard;
import orbfall.core.world.World;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** Runs what hazards do by themselves: flames, tides, and keeping up with what they are attached to. */
public final class HazardClocks {
    private final World world;
    private final Vector3d shift = new Vector3d();

    public HazardClocks(World world) {
        this.world = world;
    }

    /** Runs under a hold too, for the hazards that are always active. */
    public void tick(boolean held) {
        for (int i = 0; i < world.hazards.size(); i++) {
            Hazard hazard = world.hazards.get(i);
            HazardTiming timing = hazard.spec.timing();
            hazard.clock += !held || timing.alwaysActive() ? 1 : 0;
            if (hazard.spec.type() == HazardType.TEMP_FIRE && hazard.clock >= hazard.switchesAt) {
                hazard.setLit(!hazard.lit, timing.speed());
            }
        }
    }

    /** Call once fixtures have been steered, and before physics. */
    public void move(boolean held) {
        boolean anyTravelled = false;
        for (int i = 0; i < world.hazards.size(); i++) {
            Hazard hazard = world.hazards.get(i);
            if (hazard.spec.timing().moves()) {
                hazard.shiftTo(place(hazard, held));
                anyTravelled |= hazard.moved.x != 0 || hazard.moved.z != 0;
            }
        }
        if (anyTravelled) {
            world.hazards.index();
        }
    }

    private Vector3dc place(Hazard hazard, boolean held) {
        String attachedTo = hazard.spec.timing().attachedTo();
        Entity carrier = world.entities.find(attachedTo);
        if (carrier == null) { // One whose carrier is gone stays where that left it.
            return attachedTo.isEmpty() ? shift.set(0, tide(hazard), 0) : shift.set(hazard.shift);
        }
        // Physics has yet to move the carrier, and both must end the tick together.
        return carrier.position()
                .sub(carrier.start, shift)
                .fma(held ? 0 : 1, carrier.body.velocity)
                .add(0, tide(hazard), 0);
    }

    private static double tide(Hazard hazard) {
        HazardTiming timing = hazard.spec.timing();
        return timing.tideRise() * Scalars.swell((double) (hazard.clock % timing.tidePeriod()) / timing.tidePeriod());
    }
}
