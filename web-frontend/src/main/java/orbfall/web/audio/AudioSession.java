package orbfall.web.audio;

import org.teavm.jso.JSBody;

/**
 * Tells Safari that the game's sound is ambient: it obeys silent mode, and plays over the player's own music without
 * stopping it. The session is the whole page's, so it is set only while the game sounds, and only if the page has not
 * chosen one.
 */
public final class AudioSession {
    private boolean isOurs;

    @JSBody(script = "return !!navigator.audioSession;")
    public static native boolean isSupported();

    void setActive(boolean isActive) {
        if (isActive) {
            isOurs = replaceType("auto", "ambient");
        } else if (isOurs) {
            isOurs = false;
            replaceType("ambient", "auto");
        }
    }

    /** Says whether the type was {@code from}. */
    @JSBody(
            params = {"from", "to"},
            script = "var session = navigator.audioSession; if (!session || session.type !== from) return false;"
                    + " session.type = to; return true;")
    private static native boolean replaceType(String from, String to);
}
