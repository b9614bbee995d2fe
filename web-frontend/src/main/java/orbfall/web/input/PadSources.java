package orbfall.web.input;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Turns the readings of one gamepad into sources, named as in {@link Control}. */
final class PadSources {
    // A standard pad's first axes are its two sticks, and any other pad's are its left stick.
    private static final int STANDARD_STICK_AXES = 4;
    private static final int USUAL_STICK_AXES = 2;

    private final List<PadAxis> axes = new ArrayList<>();

    /** How far each is pressed, from 0 to 1. Those at rest are left out. */
    private Map<String, Double> sources = new LinkedHashMap<>();

    /** Takes a reading, and returns the sources that have just been pressed. */
    List<String> update(PadReading reading, double nowMs) {
        Map<String, Double> before = sources;
        sources = new LinkedHashMap<>();
        for (int i = 0; i < reading.buttons.length; i++) {
            if (reading.buttons[i] > 0) {
                sources.put("b" + i, reading.buttons[i]);
            }
        }
        for (int i = 0; i < reading.axes.length; i++) {
            if (i == axes.size()) {
                boolean isStick = i < (reading.isStandard ? STANDARD_STICK_AXES : USUAL_STICK_AXES);
                axes.add(new PadAxis(i, isStick, reading.axes[i]));
                if (!reading.isStandard || !isStick) {
                    // Where an unknown axis stands at first may be where it rests, which is no press.
                    axes.get(i).read(reading.axes[i], nowMs, before);
                }
            }
            axes.get(i).read(reading.axes[i], nowMs, sources);
        }
        List<String> pressed = held();
        pressed.removeIf(source -> before.getOrDefault(source, 0.0) >= PadReading.PRESSED);
        return pressed;
    }

    /** From 0 to 1. */
    double value(String source) {
        return sources.getOrDefault(source, 0.0);
    }

    List<String> held() {
        List<String> held = new ArrayList<>(sources.keySet());
        held.removeIf(source -> value(source) < PadReading.PRESSED);
        return held;
    }

    /** Null for a button or a direction of a hat. */
    @Nullable
    PadAxis axisOf(String source) {
        for (PadAxis axis : axes) {
            if (axis.has(source)) {
                return axis;
            }
        }
        return null;
    }

    boolean hasHat() {
        for (PadAxis axis : axes) {
            if (axis.isHat()) {
                return true;
            }
        }
        return false;
    }

    /** See {@link PadAxis#resolve}. */
    String resolve(String source) {
        PadAxis axis = axisOf(source);
        return axis == null ? source : axis.resolve(source);
    }
}
