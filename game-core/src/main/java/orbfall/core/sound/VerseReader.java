package orbfall.core.sound;

import orbfall.core.json.Description;
import orbfall.core.json.Field;
import orbfall.core.json.Property;
import orbfall.core.json.TextProperty;
import orbfall.core.json.Words;
import orbfall.core.loading.OnDemand;
import orbfall.core.loading.Part;

/** Checks a verse of a song. */
@OnDemand(Part.GAMES)
public final class VerseReader {
    @Description("The degree of each bar's chord, one character to a bar.")
    final TextProperty chords = Property.required(Property.text("chords", ""));

    @Description("A line with a bar for each chord.")
    final TextProperty tune = Property.required(Property.text("tune", ""));

    void check(Field verse, Notation notation, int stepsPerBar) {
        Field chordsField = chords.in(verse);
        Field tuneField = tune.in(verse);
        int bars = notation.stepsOf(chordsField);
        int steps = notation.stepsOf(tuneField);
        if (!Words.split(chordsField.text(""), Notation.DEGREES + "|").isEmpty()) {
            chordsField.error("each bar needs a chord, which cannot be held or rest");
        } else if (steps != bars * stepsPerBar) {
            tuneField.error("it has " + steps + " steps, but " + bars + " bars as long as the arpeggio have "
                    + bars * stepsPerBar);
        }
        verse.warnUnknown();
    }
}
