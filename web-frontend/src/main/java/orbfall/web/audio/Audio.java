package orbfall.web.audio;

import orbfall.core.event.Event;
import orbfall.core.event.EventType;
import orbfall.core.event.Events;
import orbfall.core.level.Realm;
import orbfall.core.sim.Simulation;
import orbfall.core.world.World;
import orbfall.web.page.AudioOutput;
import orbfall.web.page.ChangeDetector;
import orbfall.web.page.Host;
import org.jspecify.annotations.Nullable;

/** Tells the {@link AudioOutput} what to play. Until the sounds have come, every call does nothing. */
public final class Audio {
    /** The drums play on for this many ticks after the last enemy has lost interest. */
    private static final int FIGHT_TICKS = 150;

    private final Host host;
    private final ChangeDetector room = new ChangeDetector();
    private final ChangeDetector ending = new ChangeDetector();
    private final ChangeDetector themeSong = new ChangeDetector();
    private @Nullable AudioOutput output;
    private @Nullable SoundEffects soundEffects;
    private float musicVolume;
    private float effectsVolume;
    private int fightTicks;

    public Audio(Host host) {
        this.host = host;
    }

    /** Call on every gesture: browsers start audio, and take it up again after a phone call, only then. */
    public void wake() {
        if (output != null) {
            output.wake();
        }
    }

    /** Says whether to make any sound at all. Call on every frame. */
    public void setWanted(boolean isWanted) {
        if (output == null && isWanted) {
            connect();
        }
        if (output != null) {
            output.setWanted(isWanted);
        }
    }

    /** Each from 0 to 1. */
    public void setVolumes(float music, float effects) {
        musicVolume = music;
        effectsVolume = effects;
        if (output != null) {
            output.setVolumes(music, effects);
        }
    }

    public void observe(World world, Events events) {
        if (events.size() == 0 || output == null || soundEffects == null || !output.isLive()) {
            return;
        }
        for (int i = 0; i < events.size(); i++) {
            Event event = events.get(i);
            if (event.type == EventType.SOUND) {
                output.playEffect(event.pack, event.sound, SoundEffects.pan(world, event.at), event.channel);
            } else {
                soundEffects.observe(world, event);
            }
        }
    }

    /** Call after each tick. */
    public void tick(World world) {
        if (output != null && soundEffects != null && output.isLive()) {
            if (world.run.rewinds) {
                output.keepSounds(secondsOf(world));
            }
            soundEffects.tick(world);
            fightTicks = world.isThreatened() ? FIGHT_TICKS : Math.max(0, fightTicks - 1);
        }
    }

    /** Call after each step of a rewind. A speed of 1 is as fast as play. */
    public void rewind(World world, double speed) {
        if (output != null) {
            output.rewindTo(secondsOf(world), speed);
        }
    }

    public void endRewind() {
        if (output != null) {
            output.endRewind();
        }
    }

    /** Call often, paused or not. */
    public void playMusic(World world, boolean isAtTitle) {
        if (output != null && output.isLive()) {
            followScene(output, world, isAtTitle);
            output.playMusic(fightTicks > 0);
        }
    }

    private void followScene(AudioOutput to, World world, boolean isAtTitle) {
        boolean hasBoss = world.progress.boss() != null;
        String song = songFor(world);
        boolean hasChanged = room.changes(world.level, isAtTitle ? 1 : 0, hasBoss ? 1 : 0);
        hasChanged |= ending.changes(world.progress.ending);
        hasChanged |= themeSong.changes(song);
        if (hasChanged) {
            to.setScene(song, isAtTitle, world.level.id(), hasBoss, world.progress.ending);
        }
    }

    public void close() {
        if (output != null) {
            output.close();
        }
    }

    private void connect() {
        output = host.getAudio();
        if (output != null) {
            output.setVolumes(musicVolume, effectsVolume);
            soundEffects = new SoundEffects(new SoundCues(output.cues()), output::playCue);
        }
    }

    private static double secondsOf(World world) {
        return world.run.tick / (double) Simulation.TICKS_PER_SECOND;
    }

    private static String songFor(World world) {
        Realm realm = world.level.realmAt(world.players.leader().entity.position());
        String theme = realm.theme().isEmpty() ? world.staging.theme : realm.theme();
        return world.level.game().art().musicOf(theme);
    }
}
