package orbfall.web.audio;

import org.teavm.jso.JSBody;

/** Safari's audio session, through which silent mode mutes the game. */
public final class AudioSession {
    private AudioSession() {}

    @JSBody(script = "return !!navigator.audioSession;")
    public static native boolean isSupported();
}
