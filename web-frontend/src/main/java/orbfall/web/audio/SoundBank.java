package orbfall.web.audio;

import static java.util.Objects.requireNonNull;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import orbfall.web.content.ContentFiles;
import org.jspecify.annotations.Nullable;

/** All the effects, instruments and songs, and what sets each off. */
final class SoundBank {
    static final List<String> PACKS = List.of("actions", "creatures", "land", "weapons", "interface");

    /** The entry of {@code cues.json} that serves every look that has nothing of its own. */
    private static final String ANY_LOOK = "*";

    private final Map<String, Map<String, SynthPatch>> packs = new LinkedHashMap<>();
    private final Map<String, SynthPatch> effects = new LinkedHashMap<>();
    private final Map<String, SoundCues> cues = new LinkedHashMap<>();
    private final Map<String, Song> songs = new LinkedHashMap<>();

    SoundBank(ContentFiles files) {
        for (String name : PACKS) {
            Map<String, SynthPatch> pack = readPatches(files, name);
            packs.put(name, pack);
            effects.putAll(pack);
        }
        Map<String, SynthPatch> instruments = readPatches(files, "instruments");
        files.readEach("sounds/cues.json", (look, field) -> cues.put(look, SoundCues.read(field, effects)));
        files.readEach("sounds/songs.json", (name, field) -> songs.put(name, Song.read(field, instruments)));
    }

    /** With no pack named, it may be in any. */
    @Nullable
    SynthPatch effect(String pack, String name) {
        return (pack.isEmpty() ? effects : packs.getOrDefault(pack, Map.of())).get(name);
    }

    @Nullable
    SynthPatch ofEvent(String look, String moment) {
        SynthPatch own = cuesOf(look).events().get(moment);
        return own == null ? cuesOf(ANY_LOOK).events().get(moment) : own;
    }

    @Nullable
    SynthPatch ofAnimation(String look, String animation) {
        SynthPatch own = cuesOf(look).animations().get(animation);
        return own == null ? cuesOf(ANY_LOOK).animations().get(animation) : own;
    }

    SoundCues cuesOf(String look) {
        return cues.getOrDefault(look, SoundCues.NONE);
    }

    Song song(String name) {
        return requireNonNull(songs.get(name), name);
    }

    private static Map<String, SynthPatch> readPatches(ContentFiles files, String file) {
        Map<String, SynthPatch> patches = new LinkedHashMap<>();
        files.readEach("sounds/" + file + ".json", (name, field) -> patches.put(name, SynthPatch.read(name, field)));
        return patches;
    }
}
