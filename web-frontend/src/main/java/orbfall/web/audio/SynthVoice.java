package orbfall.web.audio;

import java.util.List;
import orbfall.core.json.Field;
import orbfall.core.json.Json;
import org.jspecify.annotations.Nullable;

/**
 * One oscillator, or noise, through a filter and an envelope. Times are in seconds.
 *
 * @param hz its pitch; an instrument's is written for the A at 440
 * @param fade how long it takes to die away
 * @param holds whether it stays at full strength for as long as its note lasts
 * @param notes semitones above {@code hz}: it sounds once at each, {@code step} apart
 * @param wobbleRate of its vibrato, in cycles a second
 * @param wobbleCents how far that goes
 */
record SynthVoice(
        Wave wave,
        Sweep hz,
        float gain,
        float delay,
        float attack,
        float fade,
        boolean holds,
        @Nullable Filter filter,
        List<Integer> notes,
        float step,
        float wobbleRate,
        float wobbleCents) {
    /** Web Audio's oscillator types, and noise. */
    enum Wave {
        SINE,
        TRIANGLE,
        SQUARE,
        SAWTOOTH,
        NOISE
    }

    /** A frequency that slides from one value to another. A file gives one number or two. */
    record Sweep(float from, float to) {
        static Sweep read(Field field) {
            double[] ends = field.is(Json.Type.LIST) ? field.numbers(2, "[from, to]") : null;
            float only = ends == null ? (float) field.number(440) : 0;
            return ends == null ? new Sweep(only, only) : new Sweep((float) ends[0], (float) ends[1]);
        }
    }

    /** {@code type} is both Web Audio's name for the filter and the name of its field in a file. */
    record Filter(String type, Sweep hz, float sharpness) {
        static @Nullable Filter read(Field voice) {
            float sharpness = (float) voice.get("q").number(1);
            for (String type : List.of("lowpass", "bandpass", "highpass")) {
                if (voice.get(type).isPresent()) {
                    return new Filter(type, Sweep.read(voice.get(type)), sharpness);
                }
            }
            return null;
        }
    }

    static SynthVoice read(Field field) {
        double[] wobble = field.get("wobble").numbers(2, "[rate, cents]");
        SynthVoice voice = new SynthVoice(
                field.require("wave").choice(Wave.values(), Wave.SINE),
                Sweep.read(field.get("hz")),
                (float) field.require("gain").number(1, 0.001, 4),
                (float) field.get("delay").number(0),
                (float) field.get("attack").number(0.004),
                (float) field.require("fade").number(1),
                field.get("holds").flag(false),
                Filter.read(field),
                field.get("notes").list(note -> note.integer(0, -48, 48), List.of(0)),
                (float) field.get("step").number(0),
                wobble == null ? 0 : (float) wobble[0],
                wobble == null ? 0 : (float) wobble[1]);
        field.warnUnknown();
        return voice;
    }

    /** From the start of its sound to its own end, if it is not held. */
    float seconds() {
        return delay + step * (notes.size() - 1) + attack + fade;
    }

    /** How many times higher so many semitones are. */
    static float ratio(double semitones) {
        return (float) Math.pow(2, semitones / 12);
    }
}
