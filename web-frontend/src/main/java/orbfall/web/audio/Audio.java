package orbfall.web.audio;

import static java.util.Objects.requireNonNull;

import orbfall.core.event.Events;
import orbfall.core.json.Words;
import orbfall.core.level.Realm;
import orbfall.core.level.Theme;
import orbfall.core.world.World;
import orbfall.web.content.ContentFiles;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.webaudio.AudioContext;

/** One game's sound and music. Until the browser lets it start, and whenever it is stopped, every call does nothing. */
public final class Audio {
    /** The drums play on for this many ticks after the last enemy has lost interest. */
    private static final int FIGHT_TICKS = 150;

    private record Graph(Mixer mixer, SoundBank bank, SoundEffects soundEffects) {}

    private final ContentFiles files;
    private final AudioSession session = new AudioSession();
    private @Nullable Graph graph;
    private @Nullable SongPlayer songPlayer;
    private String songName = "";
    private boolean isWanted;
    private float musicVolume;
    private float effectsVolume;
    private int fightTicks;
    private int songsBegun;

    public Audio(ContentFiles files) {
        this.files = files;
    }

    /** Call on every gesture: browsers start audio, and take it up again after a phone call, only then. */
    public void wake() {
        if (graph == null && isWanted) {
            graph = setUp();
        }
        if (graph != null && isWanted && !isRunning(graph)) {
            request(graph.mixer.context, "resume");
        }
    }

    /** Says whether to make any sound at all. Stopped, it costs nothing. */
    public void setWanted(boolean wanted) {
        if (wanted == isWanted) {
            return;
        }
        isWanted = wanted;
        session.setActive(wanted);
        if (wanted && (graph != null || hasHadAGesture())) {
            wake();
        } else if (graph != null) {
            request(graph.mixer.context, "suspend");
        }
    }

    /** Each from 0 to 1. */
    public void setVolumes(float music, float effects) {
        if (graph != null && (music != musicVolume || effects != effectsVolume)) {
            graph.mixer.setVolumes(music, effects);
        }
        musicVolume = music;
        effectsVolume = effects;
    }

    public void observe(World world, Events events) {
        Graph live = live();
        for (int i = 0; live != null && i < events.size(); i++) {
            live.soundEffects.observe(world, events.get(i));
        }
    }

    /** Call after each tick. */
    public void tick(World world) {
        Graph live = live();
        if (live != null) {
            live.soundEffects.tick(world);
            fightTicks = world.isThreatened() ? FIGHT_TICKS : Math.max(0, fightTicks - 1);
        }
    }

    /** Call often, paused or not. */
    public void playMusic(World world) {
        Graph live = live();
        if (live == null) {
            return;
        }
        String song = songFor(world);
        if (songPlayer == null || !song.equals(songName)) {
            if (songPlayer != null) {
                songPlayer.fadeOut();
            }
            songName = song;
            songPlayer = new SongPlayer(live.mixer, live.bank.song(song), ++songsBegun);
        }
        if (musicVolume > 0) {
            songPlayer.playOn(fightTicks > 0);
        }
    }

    /** Plays a sound of the {@code interface} pack. */
    public void playInterface(String name) {
        Graph live = live();
        if (live != null) {
            live.mixer.play(requireNonNull(live.bank.effect("interface", name)), 1, 1, 0, SoundEffectPlayer.NO_CHANNEL);
        }
    }

    public void close() {
        isWanted = false;
        session.setActive(false);
        if (graph != null) {
            request(graph.mixer.context, "close");
        }
    }

    private static String songFor(World world) {
        if (world.progress.boss() != null) {
            return "boss";
        }
        Realm realm = world.level.realmAt(world.firstPlayer().entity.position());
        return Words.of(realm == Realm.MAIN ? world.level.theme() : Theme.of(realm));
    }

    /**
     * Null unless sound is running: a suspended context would queue sounds, and play them all at once when it resumes.
     */
    private @Nullable Graph live() {
        return graph != null && isWanted && isRunning(graph) ? graph : null;
    }

    private @Nullable Graph setUp() {
        AudioContext context = newContext();
        if (context == null) {
            return null;
        }
        Mixer mixer = new Mixer(context);
        mixer.setVolumes(musicVolume, effectsVolume);
        SoundBank bank = new SoundBank(files);
        return new Graph(mixer, bank, new SoundEffects(bank, mixer));
    }

    private static boolean isRunning(Graph graph) {
        return graph.mixer.context.getState().equals("running");
    }

    @JSBody(script = "try { return new AudioContext(); } catch (e) { return null; }")
    private static native @Nullable AudioContext newContext();

    /** A refusal is no error: the next gesture asks again. */
    @JSBody(
            params = {"context", "change"},
            script = "context[change]()['catch'](function() {});")
    private static native void request(AudioContext context, String change);

    @JSBody(script = "return !!navigator.userActivation && navigator.userActivation.hasBeenActive;")
    private static native boolean hasHadAGesture();
}
