package orbfall.core.sound;

import orbfall.core.json.Field;
import orbfall.core.json.Words;
import orbfall.core.loading.OnDemand;
import orbfall.core.loading.Part;

/** A line of notes, one character to a step, as {@code audio/song.js} reads it. */
@OnDemand(Part.GAMES)
final class Notation {
    static final String DEGREES = "xyz123456789abcdef";

    private final int mostSteps;

    Notation(int mostSteps) {
        this.mostSteps = mostSteps;
    }

    /** Checks a line, and returns its length. */
    int stepsOf(Field field) {
        String line = field.text("");
        int steps = 0;
        for (int i = 0; i < line.length(); i++) {
            if ((DEGREES + "-.|").indexOf(line.charAt(i)) < 0) {
                field.error(
                        Words.quote(line.substring(i, i + 1))
                                + " is no note. A line has x, y, z, 1 to 9 and a to f, and - to hold, . to rest and | between bars");
                return steps;
            }
            steps += line.charAt(i) == '|' ? 0 : 1;
        }
        if (steps == 0 || steps > mostSteps) {
            field.error("this line must have 1 to " + mostSteps + " steps, but has " + steps);
        }
        return steps;
    }
}
