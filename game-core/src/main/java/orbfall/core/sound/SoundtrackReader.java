package orbfall.core.sound;

import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import orbfall.core.json.Description;
import orbfall.core.json.Field;
import orbfall.core.json.FlagProperty;
import orbfall.core.json.Property;
import orbfall.core.json.Words;
import orbfall.core.loading.OnDemand;
import orbfall.core.loading.Part;
import orbfall.core.look.GameArt;
import orbfall.core.model.Ending;
import orbfall.core.model.KnownNames;

/** Checks the fields of a game that say what is heard. */
@OnDemand(Part.GAMES)
public final class SoundtrackReader {
    /** The key in {@code cues} that serves every look. */
    private static final String ANY_LOOK = "*";

    /** Of sounds, of packs, of the sounds in one, and of songs. */
    private static final int MOST = 1000;

    @Description(
            value = "Its effects and its music, by name. One may replace a built-in effect.",
            see = "game-sounds.md")
    final Property<Map<String, SoundReader>> sounds = Property.of("sounds");

    @Description(value = "More effects, in packs that `hitSoundPack` can name.", see = "game-sounds.md#packs")
    final Property<Map<String, Map<String, SoundReader>>> soundPacks = Property.of("soundPacks");

    @Description(value = "Which sounds each look makes. `*` stands for every look.", see = "game-sounds.md#cues")
    final Property<Map<String, SoundCuesReader>> cues = Property.of("cues");

    @Description(value = "Which music plays when.", see = "game-sounds.md#music")
    final Property<MusicReader> music = Property.of("music");

    @Description(value = "Music to synthesise, by name.", see = "game-sounds.md#synthesised-music")
    final Property<Map<String, SongReader>> songs = Property.of("songs");

    @Description("With false, no built-in effect plays, nor any built-in song that `music` does not name.")
    final FlagProperty builtInSounds = Property.flag("builtInSounds", true);

    private final SoundReader soundReader = new SoundReader();

    /** The names of the game's own sounds and songs that can be music. */
    public Set<String> piecesOf(Field game) {
        Set<String> pieces = new LinkedHashSet<>(songs.in(game).members().keySet());
        sounds.in(game).members().forEach((name, sound) -> {
            if (soundReader.isFile(sound)) {
                pieces.add(name);
            }
        });
        return pieces;
    }

    /**
     * Tracks the game's {@link SoundNames}, and each {@link SoundFile}.
     *
     * @param asset reads a field that names one of the game's files
     * @param rooms the ids of the game's rooms
     */
    public void check(
            Field game,
            SoundLibrary library,
            Function<Field, String> asset,
            Collection<String> rooms,
            KnownNames names,
            GameArt art) {
        Map<String, Field> own = membersOf(sounds.in(game));
        own.values().forEach(sound -> soundReader.check(sound, asset));
        checkSongs(game, own, library);

        Set<String> usedAsMusic = checkMusic(game, library, rooms, names);
        art.themes().values().forEach(theme -> usedAsMusic.add(theme.style().music()));
        Map<String, Set<String>> packs = checkPacks(game, library, asset);
        for (String name : own.keySet()) {
            if (usedAsMusic.contains(name)) {
                packs.remove(name);
            } else {
                packs.putIfAbsent(name, Set.of());
            }
        }
        game.track(new SoundNames(packs));

        for (Field cue : cues.in(game).members().values()) {
            if (!cue.key().equals(ANY_LOOK) && !names.looks().contains(cue.key())) {
                cue.warn(Words.unknown("look", cue.key(), names.looks()));
            }
            new SoundCuesReader().check(cue, packs.keySet());
        }
    }

    private void checkSongs(Field game, Map<String, Field> own, SoundLibrary library) {
        Set<String> instruments = new LinkedHashSet<>(library.instruments);
        own.forEach((name, sound) -> {
            if (soundReader.isSynthesised(sound)) {
                instruments.add(name);
            }
        });
        for (Field song : membersOf(songs.in(game)).values()) {
            new SongReader().check(song, instruments);
            if (own.containsKey(song.key())) {
                song.error("one of the game's sounds has this name too");
            }
        }
    }

    /** Returns the names of the game's own pieces that are played. */
    private Set<String> checkMusic(Field game, SoundLibrary library, Collection<String> rooms, KnownNames names) {
        Set<String> endings = new LinkedHashSet<>(names.story().endingIds);
        endings.add(Ending.PLAIN);
        Set<String> own = piecesOf(game);
        Set<String> all = new LinkedHashSet<>(own);
        all.addAll(library.songs);
        Set<String> used = new LinkedHashSet<>();
        for (Field choice : new MusicReader().check(music.in(game), rooms, endings)) {
            String name = choice.text("");
            if (own.contains(name)) {
                used.add(name);
            } else if (!name.isEmpty() && !all.contains(name)) {
                choice.error(Words.unknown("music", name, all)
                        + " Music is named here, and listed as a file in \"sounds\", or in \"songs\".");
            }
        }
        return used;
    }

    /** Returns the packs that hold each effect, built-in ones included. */
    private Map<String, Set<String>> checkPacks(Field game, SoundLibrary library, Function<Field, String> asset) {
        Map<String, Set<String>> packs = new LinkedHashMap<>();
        boolean hasBuiltIn = builtInSounds.read(game);
        Set<String> replaced = sounds.in(game).members().keySet();
        for (Map.Entry<String, List<String>> pack : library.packs.entrySet()) {
            for (String name : pack.getValue()) {
                if (hasBuiltIn || replaced.contains(name)) {
                    addTo(packs, name, pack.getKey());
                }
            }
        }
        for (Field pack : membersOf(soundPacks.in(game)).values()) {
            if (library.packs.containsKey(pack.key())) {
                pack.error("a built-in pack has this name. To replace one of its sounds, list that in \"sounds\"");
            }
            membersOf(pack).forEach((name, sound) -> {
                soundReader.check(sound, asset);
                addTo(packs, name, pack.key());
            });
        }
        return packs;
    }

    private void addTo(Map<String, Set<String>> packs, String name, String pack) {
        packs.computeIfAbsent(name, unused -> new LinkedHashSet<>()).add(pack);
    }

    private Map<String, Field> membersOf(Field table) {
        Map<String, Field> members = table.members();
        if (members.size() > MOST) {
            throw table.fatal(members.size() + " names are more than the limit of " + MOST);
        } else if (members.containsKey("")) {
            table.error("a name cannot be empty");
        }
        return members;
    }
}
