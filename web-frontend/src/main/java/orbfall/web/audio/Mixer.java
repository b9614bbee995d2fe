package orbfall.web.audio;

import java.util.ArrayList;
import java.util.List;
import org.teavm.jso.webaudio.AudioContext;
import org.teavm.jso.webaudio.AudioNode;
import org.teavm.jso.webaudio.BiquadFilterNode;
import org.teavm.jso.webaudio.ConvolverNode;
import org.teavm.jso.webaudio.DynamicsCompressorNode;
import org.teavm.jso.webaudio.GainNode;
import org.teavm.jso.webaudio.StereoPannerNode;

/** The two volumes, an echo, and a limiter that keeps any pile of sounds from clipping. */
final class Mixer implements SoundEffectPlayer {
    /** More effects at once than this cannot be told apart, and cost processor time. */
    private static final int MOST_EFFECTS = 24;

    /** Seconds over which a sound is cut off: short enough to seem instant, and long enough not to click. */
    private static final float CUT = 0.006f;

    private static final float SMOOTHING = 0.05f;
    private static final float MUSIC_ECHO = 0.5f;
    private static final float EFFECTS_ECHO = 0.12f;

    /** Room under full scale for what slips past the limiter before it acts. */
    private static final float HEADROOM = 0.62f;

    private record Playing(GainNode level, StereoPannerNode pan, double endsAt, int channel) {}

    final AudioContext context;
    final Synth synth;

    /** The input for music. It is ducked while a jingle plays. */
    final GainNode musicInput;

    private final GainNode music;
    private final GainNode effects;
    private final List<Playing> playing = new ArrayList<>();

    Mixer(AudioContext context) {
        this.context = context;
        synth = new Synth(context);
        DynamicsCompressorNode limiter = context.createDynamicsCompressor();
        limiter.getThreshold().setValue(-9);
        limiter.getKnee().setValue(4);
        limiter.getRatio().setValue(20);
        limiter.getAttack().setValue(0.001f);
        limiter.connect(gain(HEADROOM, context.getDestination()));

        ConvolverNode echo = context.createConvolver();
        echo.setBuffer(synth.noise(2, 1.6, 6));
        BiquadFilterNode warmth = context.createBiquadFilter();
        warmth.getFrequency().setValue(3500);
        echo.connect(warmth);
        warmth.connect(limiter);

        music = gain(0, limiter);
        music.connect(gain(MUSIC_ECHO, echo));
        effects = gain(0, limiter);
        effects.connect(gain(EFFECTS_ECHO, echo));
        musicInput = gain(1, music);
    }

    /** Each from 0 to 1. Squared, so that equal steps of a slider sound equal. */
    void setVolumes(float musicVolume, float effectsVolume) {
        music.getGain().setTargetAtTime(musicVolume * musicVolume, context.getCurrentTime(), CUT);
        effects.getGain().setTargetAtTime(effectsVolume * effectsVolume, context.getCurrentTime(), CUT);
    }

    @Override
    public void play(SynthPatch sound, float pitch, float gain, float pan, int channel) {
        double now = context.getCurrentTime();
        makeRoom(channel, now);
        if (playing.size() >= MOST_EFFECTS && !sound.isTune()) {
            return;
        }
        StereoPannerNode panner = context.createStereoPanner();
        panner.getPan().setValue(pan);
        panner.connect(effects);
        GainNode level = gain(gain, panner);
        synth.play(sound, level, now, pitch, 1, 0);
        playing.add(new Playing(level, panner, now + sound.seconds(), channel));
        if (sound.isTune()) {
            musicInput.getGain().cancelScheduledValues(now);
            musicInput.getGain().setTargetAtTime(0.1f, now, SMOOTHING);
            musicInput.getGain().setTargetAtTime(1, now + sound.seconds() * 0.7, 0.8f);
        }
    }

    GainNode gain(float level, AudioNode out) {
        GainNode node = context.createGain();
        node.getGain().setValue(level);
        node.connect(out);
        return node;
    }

    /** Lets go of what has ended, and cuts off what is on a channel. */
    private void makeRoom(int channel, double now) {
        for (int i = playing.size() - 1; i >= 0; i--) {
            Playing sound = playing.get(i);
            if (sound.endsAt <= now) {
                playing.remove(i).pan.disconnect();
            } else if (channel != NO_CHANNEL && sound.channel == channel) {
                sound.level.getGain().setTargetAtTime(0, now, CUT);
                playing.set(i, new Playing(sound.level, sound.pan, now + SMOOTHING, NO_CHANNEL));
            }
        }
    }
}
