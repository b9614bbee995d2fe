package orbfall.web.scene.figure;

import orbfall.core.math.Scalars;
import orbfall.web.look.FlashLimits;

/**
 * Decides when a figure flashes white. Hits and blinking share one clock, so that together they keep within
 * {@link FlashLimits}.
 */
final class HitFlash {
    private static final float BLOW_TICKS = 6;
    private static final float BLINK_STRENGTH = 0.7f;

    private float began = Float.NEGATIVE_INFINITY;
    private boolean isBlink;

    void noteBlow(int tick) {
        if (tick - began >= FlashLimits.SHORTEST_GAP) {
            began = tick;
            isBlink = false;
        }
    }

    /** A flash that is undone is not shown backward, where it could follow too soon on another. */
    void forgetAfter(int tick) {
        began = began > tick - BLOW_TICKS ? Float.NEGATIVE_INFINITY : began;
    }

    /** From 0 for the figure's own colours to 1 for white. */
    float whiteness(float now, boolean blinks) {
        if (blinks && now - began >= FlashLimits.BLINK_TICKS) {
            began = now;
            isBlink = true;
        }
        float ticks = now - began;
        if (isBlink) {
            return BLINK_STRENGTH * (float) Scalars.ease(Math.max(0, 1 - ticks / FlashLimits.BLINK_TICKS));
        }
        return (float) Scalars.clamp(1 - ticks / BLOW_TICKS, 0, 1);
    }
}
