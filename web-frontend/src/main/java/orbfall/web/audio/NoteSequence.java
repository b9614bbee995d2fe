package orbfall.web.audio;

import java.util.ArrayList;
import java.util.List;
import orbfall.core.json.Field;
import orbfall.core.json.Words;

/**
 * A run of notes, written one character to a step. {@code 1} to {@code 9} and then {@code a} to {@code f} are degrees of
 * a scale, {@code x}, {@code y} and {@code z} the three below {@code 1}, {@code -} holds a note on and {@code .} rests.
 * Bar lines are for the reader.
 */
record NoteSequence(List<Tone> tones, int steps) {
    /** {@code degree} counts from 0. */
    record Tone(int step, int length, int degree) {}

    private static final String DEGREES = "xyz123456789abcdef";
    private static final int TONIC = DEGREES.indexOf('1');

    static NoteSequence read(Field field) {
        String text = String.join("", Words.split(field.text(""), "|"));
        List<Tone> tones = new ArrayList<>();
        for (int step = 0; step < text.length(); step++) {
            char sign = text.charAt(step);
            int length = 1;
            while (text.startsWith("-", step + length)) {
                length++;
            }
            if (DEGREES.indexOf(sign) >= 0) {
                tones.add(new Tone(step, length, DEGREES.indexOf(sign) - TONIC));
            } else if (sign != '-' && sign != '.') {
                field.error("'" + sign + "' is no note");
            }
        }
        return new NoteSequence(tones, text.length());
    }
}
