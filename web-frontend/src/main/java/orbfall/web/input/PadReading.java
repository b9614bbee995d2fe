package orbfall.web.input;

import java.util.LinkedHashMap;
import java.util.Map;

/**
 * One gamepad at one moment.
 *
 * @param isStandard whether the browser knows where its buttons are
 * @param sources how far each is pressed, from 0 to 1, by its name in a {@link Control}. Those at rest are left out
 */
public record PadReading(int slot, String id, boolean isStandard, Map<String, Double> sources) {
    static final PadReading NONE = new PadReading(-1, "", true, Map.of());

    public static PadReading of(int slot, String id, boolean isStandard, double[] axes, double[] buttons) {
        Map<String, Double> sources = new LinkedHashMap<>();
        for (int i = 0; i < buttons.length; i++) {
            if (buttons[i] > 0) {
                sources.put("b" + i, buttons[i]);
            }
        }
        for (int i = 0; i < axes.length; i++) {
            // Some pads report a d-pad as an axis that rests past its own end.
            if (axes[i] != 0 && Math.abs(axes[i]) < 1.05) {
                sources.put("a" + i + (axes[i] < 0 ? "-" : "+"), Math.min(1, Math.abs(axes[i])));
            }
        }
        return new PadReading(slot, id, isStandard, sources);
    }

    boolean isNone() {
        return slot < 0;
    }
}
