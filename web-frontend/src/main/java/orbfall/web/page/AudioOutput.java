package orbfall.web.page;

import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSObject;

/** The mixer, the synthesiser and the composer. {@code audio/audio-output.js} implements it, and describes each call. */
public interface AudioOutput extends JSObject {
    void wake();

    void setWanted(boolean isWanted);

    boolean isLive();

    void setVolumes(double music, double effects);

    void playEffect(String pack, String name);

    void playEffect(String pack, String name, double pan, int channel);

    void playCue(String name, double pitch, double gain, double pan);

    String cues();

    void setScene(String song, boolean isAtTitle, String room, boolean hasBoss, @Nullable String ending);

    void playMusic(boolean isFight);

    void keepSounds(double gameTime);

    void rewindTo(double gameTime, double speed);

    void endRewind();

    void close();
}
