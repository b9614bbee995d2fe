package orbfall.core.sound;

import java.util.List;
import orbfall.core.json.Description;
import orbfall.core.json.Field;
import orbfall.core.json.FlagProperty;
import orbfall.core.json.Json;
import orbfall.core.json.ListProperty;
import orbfall.core.json.NumberProperty;
import orbfall.core.json.Property;
import orbfall.core.json.TextProperty;
import orbfall.core.json.Words;
import orbfall.core.loading.OnDemand;
import orbfall.core.loading.Part;
import orbfall.core.model.SchemaType;

/** Checks one voice of a synthesised sound. {@code audio/patch.js} has the same defaults. */
@OnDemand(Part.GAMES)
public final class VoiceReader {
    /** As Web Audio names them, parted by spaces. */
    public static final String WAVES = "sine triangle square sawtooth noise";

    public static final int HIGHEST_HZ = 24000;
    public static final int MOST_SEMITONES = 48;

    private static final int LONGEST_SECONDS = 10;

    @Description("The shape of its wave.")
    @SchemaType(SchemaType.Form.WAVE_NAME)
    final TextProperty wave = Property.required(Property.text("wave", ""));

    @Description(value = "Its pitch. An instrument's is written for the A at 440.", byDefault = "440")
    @SchemaType(SchemaType.Form.SWEEP)
    final Property<Json> hz = Property.of("hz");

    @Description("Its strength. The built-in voices have about 0.2.")
    final NumberProperty gain = Property.required(Property.number("gain", 0, 0.001, 4));

    @Description("Seconds before it starts.")
    final NumberProperty delay = Property.number("delay", 0, 0, LONGEST_SECONDS);

    @Description("Seconds in which it comes to full strength.")
    final NumberProperty attack = Property.number("attack", 0.004, 0, LONGEST_SECONDS);

    @Description("Seconds in which it dies away.")
    final NumberProperty fade = Property.required(Property.number("fade", 0, 0, LONGEST_SECONDS));

    @Description("In an instrument: it stays at full strength for as long as its note lasts.")
    final FlagProperty holds = Property.flag("holds", false);

    @Description("A filter that lets through what is lower. A voice has one filter at most.")
    @SchemaType(SchemaType.Form.SWEEP)
    final Property<Json> lowpass = Property.of("lowpass");

    @Description("One that lets through what is near.")
    @SchemaType(SchemaType.Form.SWEEP)
    final Property<Json> bandpass = Property.of("bandpass");

    @Description("One that lets through what is higher.")
    @SchemaType(SchemaType.Form.SWEEP)
    final Property<Json> highpass = Property.of("highpass");

    @Description("The filter's sharpness.")
    final NumberProperty q = Property.number("q", 1, 0, 50);

    @Description(value = "It sounds once at each of these, counted from `hz`.", byDefault = "`[0]`")
    @SchemaType(SchemaType.Form.SEMITONES)
    final ListProperty<Integer> notes = Property.limitedList("notes", 32);

    @Description("Seconds between those notes.")
    final NumberProperty step = Property.number("step", 0, 0, LONGEST_SECONDS);

    @Description("Its vibrato: how many cycles a second, and how far in cents.")
    @SchemaType(SchemaType.Form.VIBRATO)
    final Property<Json> wobble = Property.of("wobble");

    void check(Field voice) {
        wave.in(voice).name("wave", Words.split(WAVES, " "), "");
        checkSweep(hz.in(voice));
        for (NumberProperty number : List.of(gain, delay, attack, fade, q, step)) {
            number.read(voice);
        }
        holds.read(voice);
        int filters = 0;
        for (Property<Json> filter : List.of(lowpass, bandpass, highpass)) {
            checkSweep(filter.in(voice));
            filters += filter.isIn(voice) ? 1 : 0;
        }
        if (filters > 1) {
            voice.error("a voice has one filter at most");
        }
        notes.read(voice, note -> note.integer(0, -MOST_SEMITONES, MOST_SEMITONES));
        wobble.in(voice).numbers(2, "[rate, cents]");
        voice.warnUnknown();
    }

    private void checkSweep(Field sweep) {
        if (!sweep.is(Json.Type.LIST)) {
            sweep.number(1, 1, HIGHEST_HZ);
        } else if (sweep.numbers(2, "[from, to]") != null) {
            sweep.items().forEach(end -> end.number(1, 1, HIGHEST_HZ));
        }
    }
}
