package orbfall.core.world;

import org.jspecify.annotations.Nullable;

/** The moving parts of a fixture or an ice platform. */
public final class FixtureState {
    /** Whether it powers what is wired to it: a switch that is thrown, a plate that is down, an open gate, a lit pad. */
    public boolean isOn;

    /** Until a timed switch goes off. */
    public int switchTicksLeft;

    /** How far a path platform is through its round trip, in ticks. */
    public int pathTicks;

    /** Until an ice platform breaks. */
    public int iceTicksLeft;

    /** How far along its path a screw platform is, from 0 to 1. */
    public double wound;

    /** Set by a blow that it answers to, until the fixtures' phase has dealt with that. */
    public boolean struck;

    /** Whether a liquid has ever had it as a float. */
    public boolean afloat;

    /** A glow pad's spikes. */
    public @Nullable Hazard spikes;

    void walk(StateWalk walk) {
        isOn = walk.flag(isOn);
        switchTicksLeft = walk.integer(switchTicksLeft);
        pathTicks = walk.integer(pathTicks);
        iceTicksLeft = walk.integer(iceTicksLeft);
        wound = walk.number(wound);
        struck = walk.flag(struck);
        afloat = walk.flag(afloat);
        spikes = walk.hazard(spikes);
    }
}
