package orbfall.web.page;

import org.teavm.jso.JSObject;
import org.teavm.jso.JSProperty;

/** The counters that a custom game has asked for. {@code ui/custom/gauges.js} implements it. */
public interface GaugesView extends JSObject {
    @JSProperty
    int getCount();

    /** Empty for a gauge that shows no variable. */
    String variableOf(int index);

    void showVariable(int index, String json);

    void showHealth(int health, int fullHealth);

    void showCounts(int lives, int coins, int orbs);

    void showTime(int ticks);
}
