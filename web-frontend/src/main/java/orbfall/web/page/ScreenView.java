package orbfall.web.page;

import org.teavm.jso.JSFunctor;
import org.teavm.jso.JSObject;
import org.teavm.jso.JSProperty;

/** The screens' DOM. {@code ui/screens/screens.js} implements it, and documents the methods. */
public interface ScreenView extends JSObject {
    /** Hears what the player has chosen. */
    @JSFunctor
    interface Listener extends JSObject {
        /** A command about an option or a control has its name as the subject, and one about a list has an index. */
        void act(String command, String subject, int value);
    }

    /** Only once the game has all its files. */
    @JSProperty
    ViewerView getViewer();

    void listen(Listener listener);

    void show(String json);

    void showSettings(String json);

    void setPauseReason(String key);

    void setQuestion(String question, String consequence, String verb);

    /** Only once the game has all its files. */
    RaceView raceHud();

    boolean obey(String command);
}
