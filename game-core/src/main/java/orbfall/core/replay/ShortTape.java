package orbfall.core.replay;

import orbfall.core.input.Input;
import org.jspecify.annotations.Nullable;

/** A tape as short text, for storage. Four digits are a tick's input, and a dot and one digit repeat it. */
public final class ShortTape {
    private static final char REPEAT = '.';
    private static final int MOST_REPEATS = Tape.DIGITS.length() - 1;

    private ShortTape() {}

    public static String write(Tape tape) {
        StringBuilder text = new StringBuilder();
        for (int run = 0; run < tape.runs(); run++) {
            tape.writeDigits(run, text);
            for (int left = tape.ticksOf(run) - 1; left > 0; left -= MOST_REPEATS) {
                text.append(REPEAT).append(Tape.DIGITS.charAt(Math.min(left, MOST_REPEATS)));
            }
        }
        return text.toString();
    }

    /** Null if it is damaged. */
    public static @Nullable Tape read(String text) {
        Tape tape = new Tape();
        Input input = null;
        for (int at = 0; at < text.length(); ) {
            boolean repeats = text.charAt(at) == REPEAT;
            int ticks = repeats ? Tape.digitAt(text, at + 1) : 1;
            input = repeats ? input : Tape.readDigits(text, at);
            if (input == null || ticks < 1) {
                return null;
            }
            tape.append(input, ticks);
            at += repeats ? 2 : Tape.DIGITS_PER_TICK;
        }
        return tape;
    }
}
