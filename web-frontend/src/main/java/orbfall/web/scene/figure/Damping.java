package orbfall.web.scene.figure;

/** The share of the way that something covers in a time, if it leaves a fixed part of it after each tick. */
final class Damping {
    private final float lag;

    // Every figure in a frame asks about the same time.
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
