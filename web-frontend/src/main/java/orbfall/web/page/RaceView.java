package orbfall.web.page;

import org.teavm.jso.JSObject;

/** The HUD of a race. {@code ui/screens/later/race-hud.js} implements it, and documents the methods. */
public interface RaceView extends JSObject {
    void begin(String json);

    void end();

    void showReady(boolean isReady);

    void showTime(int ticks);

    void showSplit(int ticks, int bestTicks);
}
