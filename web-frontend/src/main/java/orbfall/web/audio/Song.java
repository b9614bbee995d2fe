package orbfall.web.audio;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Map;
import java.util.function.Function;
import orbfall.core.json.Field;

/**
 * The makings of a region's music, which a {@link Composer} arranges afresh each time round.
 *
 * @param tempo beats a minute; a beat is two steps
 * @param swing the share of a step by which every second one comes late
 * @param root the tune's tonic, in semitones from the A at 440
 * @param scale the semitones of its seven degrees
 * @param leads the instruments that take turns at the tune
 * @param arpeggio one bar, in degrees above the chord's root, as {@code bassline} is
 */
record Song(
        int tempo,
        float swing,
        int root,
        List<Integer> scale,
        List<SynthPatch> leads,
        SynthPatch pad,
        Part arpeggio,
        Part bassline,
        List<Part> drums,
        List<Verse> verses) {
    /** A bar that one instrument repeats. */
    record Part(SynthPatch instrument, NoteSequence line) {}

    /** A tune, and the root of each bar's chord. */
    record Verse(NoteSequence chords, NoteSequence tune) {}

    static Song read(Field field, Map<String, SynthPatch> instruments) {
        Function<Field, SynthPatch> instrument = name -> requireNonNull(instruments.get(name.text("")), name.text(""));
        Function<Field, Part> part = pair -> new Part(
                instrument.apply(pair.items().get(0)),
                NoteSequence.read(pair.items().get(1)));
        Song song = new Song(
                field.require("tempo").integer(100, 40, 200),
                (float) field.get("swing").number(0, 0, 0.5),
                field.require("root").integer(0, -24, 12),
                field.require("scale").list(semitones -> semitones.integer(0, 0, 11), List.of()),
                field.require("leads").list(instrument, List.of()),
                instrument.apply(field.require("pad")),
                part.apply(field.require("arpeggio")),
                part.apply(field.require("bassline")),
                field.require("drums").list(part, List.of()),
                field.require("verses")
                        .list(
                                verse -> new Verse(
                                        NoteSequence.read(verse.require("chords")),
                                        NoteSequence.read(verse.require("tune"))),
                                List.of()));
        for (Verse verse : song.verses) {
            if (verse.tune.steps() != verse.chords.steps() * song.stepsPerBar()) {
                field.error("a tune must have one bar of " + song.stepsPerBar() + " steps for each of its chords");
            }
        }
        field.warnUnknown();
        return song;
    }

    int stepsPerBar() {
        return arpeggio.line.steps();
    }

    double stepSeconds() {
        return 30.0 / tempo;
    }

    /** The semitones from the A at 440 to a degree of the scale, in any octave. */
    int pitch(int degree) {
        return root + 12 * Math.floorDiv(degree, scale.size()) + scale.get(Math.floorMod(degree, scale.size()));
    }
}
