package orbfall.web.loop;

import orbfall.core.math.Scalars;
import orbfall.core.sim.Simulation;

/** Says how many ticks each frame owes, so that the game runs at one speed on any screen. */
public final class FixedStep {
    private static final double TICK_MS = 1000.0 / Simulation.TICKS_PER_SECOND;

    /** After a longer frame the game slows down instead of leaping ahead. */
    private static final int MOST_TICKS_PER_FRAME = 6;

    private double lastMs = Double.NaN;
    private double owed;

    /** Milliseconds; not a number after an interruption. */
    public double sinceLastFrame(double nowMs) {
        return nowMs - lastMs;
    }

    /** Takes a frame's time, in milliseconds, and returns the ticks to run before drawing it. A speed below 1 runs fewer of the same ticks. */
    public int ticksDue(double nowMs, double speed) {
        if (!Double.isNaN(lastMs)) {
            owed += Scalars.clamp((nowMs - lastMs) / TICK_MS, 0, MOST_TICKS_PER_FRAME) * speed;
        }
        lastMs = nowMs;
        int due = (int) owed;
        owed -= due;
        return due;
    }

    /** How far the frame lies toward the next tick, from 0 to 1. */
    public float between() {
        return (float) owed;
    }

    /** Forgets the last frame, so that time spent paused is not owed. */
    public void interrupt() {
        lastMs = Double.NaN;
    }
}
