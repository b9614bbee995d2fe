package orbfall.web.audio;

import org.teavm.jso.webaudio.GainNode;

/** Plays one song, a bar ahead of the audio clock, so that a slow frame does not make it stumble. */
final class SongPlayer {
    /** Seconds before its start at which a bar is laid down. */
    private static final double LOOK_AHEAD = 0.5;

    private static final double COUNT_IN = 0.1;
    private static final float FADE = 0.3f;

    private final Song song;
    private final Mixer mixer;
    private final Composer composer;
    private final GainNode level;
    private double nextBarAt;

    SongPlayer(Mixer mixer, Song song, long seed) {
        this.mixer = mixer;
        this.song = song;
        composer = new Composer(song, seed);
        level = mixer.gain(1, mixer.musicInput);
    }

    void playOn(boolean isFight) {
        double now = mixer.context.getCurrentTime();
        if (nextBarAt > now + LOOK_AHEAD) {
            return;
        }
        // After a stall it picks up from now, rather than play all that it has missed at once.
        double start = nextBarAt > now ? nextBarAt : now + COUNT_IN;
        double step = song.stepSeconds();
        for (Composer.Note note : composer.nextBar(isFight)) {
            double time = start + step * (note.step() + note.step() % 2 * (double) song.swing());
            float held = (float) (step * (note.length() - 0.25));
            mixer.synth.play(note.instrument(), level, time, SynthVoice.ratio(note.pitch()), note.gain(), held);
        }
        nextBarAt = start + step * song.stepsPerBar();
    }

    void fadeOut() {
        level.getGain().setTargetAtTime(0, mixer.context.getCurrentTime(), FADE);
    }
}
