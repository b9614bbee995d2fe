package orbfall.core.sound;

import java.util.List;
import java.util.Set;
import orbfall.core.json.Description;
import orbfall.core.json.Field;
import orbfall.core.json.IntegerProperty;
import orbfall.core.json.Json;
import orbfall.core.json.ListProperty;
import orbfall.core.json.NumberProperty;
import orbfall.core.json.Property;
import orbfall.core.json.TextProperty;
import orbfall.core.loading.OnDemand;
import orbfall.core.loading.Part;
import orbfall.core.model.SchemaType;

/** Checks the makings of a piece of synthesised music. */
@OnDemand(Part.GAMES)
public final class SongReader {
    private static final int DEGREES = 7;
    private static final int LONGEST_BAR = 32;
    private static final int LONGEST_VERSE = 1024;

    @Description("Beats a minute. A beat is two steps.")
    final IntegerProperty tempo = Property.required(Property.integer("tempo", 120, 40, 200));

    @Description("The share of a step by which every second one comes late.")
    final NumberProperty swing = Property.number("swing", 0, 0, 0.5);

    @Description("Its tonic, in semitones from the A at 440.")
    final IntegerProperty root = Property.required(Property.integer("root", 0, -24, 12));

    @Description("Its seven degrees, counted from the tonic.")
    @SchemaType(SchemaType.Form.SEMITONES)
    final ListProperty<Integer> scale = Property.required(Property.limitedList("scale", DEGREES));

    @Description("The instruments that take turns at the tune.")
    final ListProperty<String> leads = Property.required(Property.limitedList("leads", 8));

    @Description("The instrument that holds the chords.")
    final TextProperty pad = Property.required(Property.text("pad", ""));

    @Description("One bar, in degrees above the chord's root. It sets the length of a bar.")
    @SchemaType(SchemaType.Form.SONG_PART)
    final Property<Json> arpeggio = Property.required(Property.of("arpeggio"));

    @Description("The same, an octave lower.")
    @SchemaType(SchemaType.Form.SONG_PART)
    final Property<Json> bassline = Property.required(Property.of("bassline"));

    @Description("One bar each, where a digit is a beat's strength. All but the first play only in a fight.")
    @SchemaType(SchemaType.Form.SONG_PART)
    final ListProperty<Json> drums = Property.limitedList("drums", 8);

    @Description("They play in turn.")
    final ListProperty<VerseReader> verses = Property.required(Property.limitedList("verses", 32));

    void check(Field song, Set<String> instruments) {
        tempo.read(song);
        swing.read(song);
        root.read(song);
        if (scale.read(song, degree -> degree.integer(0, 0, 11)).size() != DEGREES) {
            song.error("its \"scale\" must have " + DEGREES + " degrees");
        }
        List<String> players = leads.read(song, lead -> lead.name("instrument", instruments, ""));
        pad.in(song).name("instrument", instruments, "");
        int stepsPerBar = checkPart(arpeggio.in(song), instruments);
        checkPart(bassline.in(song), instruments);
        for (Field drum : drums.in(song).items(drums.limit, "drums")) {
            checkPart(drum, instruments);
            if (drum.json().items().size() == 2
                    && hasWeakBeat(drum.items().get(1).text(""))) {
                drum.error("a drum's strength cannot be x, y or z");
            }
        }
        List<Field> written = verses.in(song).items(verses.limit, "verses");
        for (Field verse : written) {
            new VerseReader().check(verse, new Notation(LONGEST_VERSE), stepsPerBar);
        }
        if (players.isEmpty() || written.isEmpty()) {
            song.error("a song needs at least one lead and one verse");
        }
        song.warnUnknown();
    }

    /** A strength of nothing, or less. */
    private boolean hasWeakBeat(String line) {
        return line.contains("x") || line.contains("y") || line.contains("z");
    }

    /** Returns its length in steps. */
    private int checkPart(Field part, Set<String> instruments) {
        List<Field> items = part.items();
        if (items.size() != 2) {
            part.error("expected an instrument and a line, such as [\"harp\", \"1358\"]");
            return 0;
        }
        items.get(0).name("instrument", instruments, "");
        return new Notation(LONGEST_BAR).stepsOf(items.get(1));
    }
}
