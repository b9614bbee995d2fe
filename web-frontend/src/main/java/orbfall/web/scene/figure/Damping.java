package orbfall.web.scene.figure;

/** Exponential smoothing at any frame rate. {@code lag} is the share of the distance that is left after each tick. */
final class Damping {
    private final float lag;

    // The last answer is cached, as every figure in a frame asks about the same elapsed time.
    private float lastTicks;
    private float lastShare;

    Damping(float lag) {
        this.lag = lag;
    }

    float share(float ticks) {
        if (ticks != lastTicks) {
            lastTicks = ticks;
            lastShare = 1 - (float) Math.pow(lag, ticks);
        }
        return lastShare;
    }
}
