package orbfall.web.input;

import java.util.List;
import java.util.Map;

/**
 * One axis of a gamepad. On a pad that the browser does not know, it may be a stick, a trigger that rests at one end, or
 * a hat switch (a whole d-pad), and only its values tell which.
 */
final class PadAxis {
    /** The sources of a hat switch, clockwise. */
    private static final List<String> HAT = List.of("hat-up", "hat-right", "hat-down", "hat-left");

    /** A hat switch goes clockwise from up, at -1, to 1 in eight positions. It rests beyond this. */
    private static final double HAT_AT_REST = 1.05;

    private static final double HAT_STEP = 2.0 / 7;

    /** Where a trigger rests is judged from about this many of the latest readings. */
    private static final int MEMORY = 300;

    // A stick that is let go stays this near its centre, and this still, for this long. A trigger only passes through.
    private static final double CENTRE = 0.25;
    private static final double JITTER = 0.02;
    private static final double SETTLE_MS = 100;

    private final String low;
    private final String high;
    private final boolean isStick;
    private boolean isHat;

    /** The readings at the high end, less those anywhere else. */
    private int highReadings;

    private double stillAt;
    private double stillSinceMs;
    private boolean hasSettled;

    /** {@code isStick} is for an axis that is known to be one. */
    PadAxis(int index, boolean isStick, double firstValue) {
        low = "a" + index + "-";
        high = "a" + index + "+";
        this.isStick = isStick;
        highReadings = firstValue >= PadReading.PRESSED ? 0 : -MEMORY;
    }

    /** Takes its value now, and adds how far each of its sources is pressed. */
    void read(double value, double nowMs, Map<String, Double> sources) {
        boolean isPastItsEnd = Math.abs(value) > HAT_AT_REST;
        isHat |= isPastItsEnd;
        double tilt = isPastItsEnd ? 0 : value;
        learn(tilt, nowMs);
        if (tilt == 0) {
            return;
        }
        if (isHat) {
            // An odd position is a diagonal, which presses the sources on both sides of it.
            int position = (int) ((tilt + 1) / HAT_STEP + 0.5);
            sources.put(HAT.get(position / 2), 1.0);
            sources.put(HAT.get((position + 1) / 2 % HAT.size()), 1.0);
        } else {
            sources.put(tilt < 0 ? low : high, Math.min(1, Math.abs(tilt)));
        }
    }

    boolean isHat() {
        return isHat;
    }

    boolean has(String source) {
        return source.equals(low) || source.equals(high);
    }

    /** Whether a source is the end at which this would rest, if it is a trigger. */
    boolean mayRestAt(String source) {
        return !isStick && source.equals(highReadings > 0 ? high : low);
    }

    boolean hasSettledAtCentre() {
        return hasSettled;
    }

    /** A hat's up and left can be bound as the ends of an axis before it is known to be a hat. */
    String resolve(String source) {
        if (!isHat || !has(source)) {
            return source;
        }
        return source.equals(low) ? "hat-up" : "hat-left";
    }

    private void learn(double tilt, double nowMs) {
        highReadings =
                tilt >= PadReading.PRESSED ? Math.min(MEMORY, highReadings + 1) : Math.max(-MEMORY, highReadings - 1);
        if (Math.abs(tilt - stillAt) > JITTER) {
            stillAt = tilt;
            stillSinceMs = nowMs;
        }
        hasSettled = Math.abs(tilt) < CENTRE && nowMs - stillSinceMs >= SETTLE_MS;
    }
}
