package orbfall.web.audio;

import orbfall.core.json.Words;
import orbfall.core.math.Rng;
import org.teavm.jso.typedarrays.Float32Array;
import org.teavm.jso.webaudio.AudioBuffer;
import org.teavm.jso.webaudio.AudioBufferSourceNode;
import org.teavm.jso.webaudio.AudioContext;
import org.teavm.jso.webaudio.AudioNode;
import org.teavm.jso.webaudio.AudioParam;
import org.teavm.jso.webaudio.BiquadFilterNode;
import org.teavm.jso.webaudio.GainNode;
import org.teavm.jso.webaudio.OscillatorNode;

/** Builds the Web Audio nodes that sound a patch. They stop by themselves, and are then collected. */
final class Synth {
    private static final int NOISE_SECONDS = 2;

    /** An exponential fade cannot reach zero, so it ends at this share of full strength. */
    private static final float SILENT = 0.002f;

    private final AudioContext context;
    private final AudioBuffer noise;
    private final Rng random = new Rng(0);

    Synth(AudioContext context) {
        this.context = context;
        noise = noise(1, NOISE_SECONDS, 0);
    }

    /** Sounds a patch from a time on the context's clock. {@code pitch} multiplies its frequencies. */
    void play(SynthPatch patch, AudioNode out, double time, float pitch, float gain, float held) {
        for (SynthVoice voice : patch.voices()) {
            for (int i = 0; i < voice.notes().size(); i++) {
                double start = time + voice.delay() + i * voice.step();
                sound(voice, out, start, pitch * SynthVoice.ratio(voice.notes().get(i)), gain, held);
            }
        }
    }

    /** White noise that decays by a factor of e to the {@code decay}. Decaying, it is the reverb's impulse response. */
    AudioBuffer noise(int channels, double seconds, double decay) {
        float[] samples = new float[(int) (seconds * context.getSampleRate())];
        AudioBuffer buffer = context.createBuffer(channels, samples.length, context.getSampleRate());
        for (int channel = 0; channel < channels; channel++) {
            double strength = 1;
            for (int i = 0; i < samples.length; i++) {
                samples[i] = (float) (random.between(-1, 1) * strength);
                strength -= strength * decay / samples.length;
            }
            buffer.copyToChannel(Float32Array.copyFromJavaArray(samples), channel);
        }
        return buffer;
    }

    private void sound(SynthVoice voice, AudioNode out, double start, float pitch, float gain, float held) {
        double release = start + Math.max(voice.attack(), voice.holds() ? held : 0);
        double end = release + voice.fade();
        float peak = voice.gain() * gain;
        GainNode envelope = context.createGain();
        AudioParam level = envelope.getGain();
        level.setValue(0);
        level.setValueAtTime(0, start);
        level.linearRampToValueAtTime(peak, start + voice.attack());
        level.setValueAtTime(peak, release);
        level.exponentialRampToValueAtTime(peak * SILENT, end);
        envelope.connect(out);

        AudioNode source =
                voice.wave() == SynthVoice.Wave.NOISE ? hiss(start, end) : oscillate(voice, start, end, pitch);
        SynthVoice.Filter shape = voice.filter();
        if (shape == null) {
            source.connect(envelope);
            return;
        }
        BiquadFilterNode filter = context.createBiquadFilter();
        filter.setType(shape.type());
        filter.getQ().setValue(shape.sharpness());
        sweep(filter.getFrequency(), shape.hz(), pitch, start, end);
        source.connect(filter);
        filter.connect(envelope);
    }

    private AudioNode hiss(double start, double end) {
        AudioBufferSourceNode source = context.createBufferSource();
        source.setBuffer(noise);
        source.setLoop(true);
        source.start(start, random.next() * NOISE_SECONDS);
        source.stop(end);
        return source;
    }

    private AudioNode oscillate(SynthVoice voice, double start, double end, float pitch) {
        OscillatorNode source = oscillator(start, end);
        source.setType(Words.of(voice.wave()));
        sweep(source.getFrequency(), voice.hz(), pitch, start, end);
        if (voice.wobbleRate() > 0) {
            OscillatorNode wobble = oscillator(start, end);
            wobble.getFrequency().setValue(voice.wobbleRate());
            GainNode depth = context.createGain();
            depth.getGain().setValue(voice.wobbleCents());
            wobble.connect(depth);
            depth.connect(source.getDetune());
        }
        return source;
    }

    private OscillatorNode oscillator(double start, double end) {
        OscillatorNode oscillator = context.createOscillator();
        oscillator.start(start);
        oscillator.stop(end);
        return oscillator;
    }

    /** Slides a frequency over the part of a sound that is loud enough to be heard. */
    private void sweep(AudioParam frequency, SynthVoice.Sweep hz, float pitch, double start, double end) {
        float highest = context.getSampleRate() * 0.45f;
        frequency.setValue(Math.min(highest, hz.from() * pitch));
        if (hz.to() != hz.from()) {
            frequency.setValueAtTime(Math.min(highest, hz.from() * pitch), start);
            frequency.exponentialRampToValueAtTime(Math.min(highest, hz.to() * pitch), start + (end - start) * 0.7);
        }
    }
}
