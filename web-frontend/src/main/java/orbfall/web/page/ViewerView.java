package orbfall.web.page;

import org.teavm.jso.JSObject;
import org.teavm.jso.JSProperty;

/** The replay viewer's controls. {@code ui/screens/later/viewer-page.js} implements it, and documents the methods. */
public interface ViewerView extends JSObject {
    @JSProperty
    HudView getHud();

    @JSProperty
    double getSpeed();

    void open(String title, boolean isShowMe);

    void close();

    void pause();

    int takeSeek();

    void showPosition(int tick, boolean isSeeking);

    void showIndex(int ticks, int length, boolean isComplete, boolean endsDifferently);

    void addRoomChange(int tick);

    void nameRoom(String name);
}
