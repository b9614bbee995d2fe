package orbfall.core.world;

import orbfall.core.math.Hasher;
import org.jspecify.annotations.Nullable;

/** The moving parts of a fixture or a piece of ice. */
public final class Gear {
    /** A switch that is thrown, a plate that is down, a gate that is open, a pad that is lit; a weapon that was spared its last wear. */
    public boolean on;

    /** Ticks: those left to a timed switch or to ice, or those that a path platform has run. */
    public int timer;

    /** How far along its path a screw platform is, from 0 to 1. */
    public double wound;

    /** Set by a blow that it answers to, until the fixtures' phase has dealt with that. */
    public boolean struck;

    /** Whether a liquid has ever had it as a float. */
    public boolean afloat;

    /** A glow pad's spikes. */
    public @Nullable Hazard spikes;

    void hash(Hasher hasher) {
        hasher.add(on).add(timer).add(wound).add(struck);
    }
}
