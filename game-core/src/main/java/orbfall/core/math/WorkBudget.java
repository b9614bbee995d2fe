package orbfall.core.math;

/**
 * Bounds the work of a tick, whatever a level does. Work is counted and never timed, so every machine stops at the
 * same place. A step is about the work of looking at one neighbour.
 */
public final class WorkBudget {
    /** Steps in a tick. Ten thousand enemies in a fight use under a tenth of it. */
    public static final int PER_TICK = 5_000_000;

    // What the larger pieces of work cost, in steps.
    public static final int LOOKUP = 4;
    public static final int ACTION = 25;
    public static final int CUE = 25;

    /** An event that the host hears of has to be written out for it. This also prices a spawn, a hit and a kill. */
    public static final int PUBLIC_EVENT = 200;

    public static final int HOST_CALL = 400;

    /** What a phase of a tick is sure of, however much those before it have used. */
    private static final int PER_PHASE = 500_000;

    private int left = PER_TICK;

    public void renew() {
        left = PER_TICK;
    }

    public void beginPhase() {
        left = Math.max(left, PER_PHASE);
    }

    public void spend(int steps) {
        left = Math.max(0, left - steps);
    }

    public int left() {
        return left;
    }
}
