package orbfall.web.page;

import org.teavm.jso.JSObject;

/** What the rewind assist shows. {@code ui/hud/later/rewind-overlay.js} implements it, and describes each call. */
public interface RewindView extends JSObject {
    void offer(boolean isOffered, boolean isSuggested);

    void setPlain(boolean isPlain);

    void showGauge(boolean isRewinding, double seconds, double most);
}
