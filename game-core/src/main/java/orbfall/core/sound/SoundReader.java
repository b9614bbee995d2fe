package orbfall.core.sound;

import java.util.function.Function;
import orbfall.core.json.Description;
import orbfall.core.json.Field;
import orbfall.core.json.FlagProperty;
import orbfall.core.json.Json;
import orbfall.core.json.ListProperty;
import orbfall.core.json.NumberProperty;
import orbfall.core.json.Property;
import orbfall.core.json.TextProperty;
import orbfall.core.loading.OnDemand;
import orbfall.core.loading.Part;

/** Checks one of a game's sounds: a file, or voices to synthesise. */
@OnDemand(Part.GAMES)
public final class SoundReader {
    @Description("An Ogg, MP3 or WAV file. A sound has either this or `voices`.")
    final TextProperty file = Property.text("file", "");

    @Description(value = "What is synthesised, all at once.", see = "game-sounds.md#synthesised-sounds")
    final ListProperty<VoiceReader> voices = Property.limitedList("voices", 16);

    @Description("Multiplies its strength.")
    final NumberProperty gain = Property.number("gain", 1, 0.01, 4);

    @Description("As an effect: it is a jingle, which keeps its pitch, and which the music makes way for.")
    final FlagProperty tune = Property.flag("tune", false);

    @Description("As music: it goes round for ever.")
    final FlagProperty loop = Property.flag("loop", true);

    @Description("As music: the second that it goes back to, so that an introduction is heard once.")
    final NumberProperty loopStart = Property.number("loopStart", 0, 0, 600);

    /** {@code asset} reads a field that names one of the game's files. */
    void check(Field sound, Function<Field, String> asset) {
        if (sound.is(Json.Type.TEXT)) {
            sound.track(new SoundFile(asset.apply(sound)));
            return;
        }
        if (file.isIn(sound)) {
            file.in(sound).track(new SoundFile(asset.apply(file.in(sound))));
        }
        VoiceReader voiceReader = new VoiceReader();
        voices.in(sound).items(voices.limit, "voices").forEach(voiceReader::check);
        if (isFile(sound) == isSynthesised(sound)) {
            sound.error("a sound is the path of a file, or has either \"file\" or some \"voices\"");
        }
        gain.read(sound);
        tune.read(sound);
        loop.read(sound);
        loopStart.read(sound);
        sound.warnUnknown();
    }

    boolean isFile(Field sound) {
        return sound.is(Json.Type.TEXT) || sound.json().member(file.name).type == Json.Type.TEXT;
    }

    boolean isSynthesised(Field sound) {
        return !sound.json().member(voices.name).items().isEmpty();
    }
}
