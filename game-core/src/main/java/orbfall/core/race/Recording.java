package orbfall.core.race;

import orbfall.core.input.Input;
import orbfall.core.level.Content;
import org.jspecify.annotations.Nullable;

/**
 * An attempt's timed input, as short text. The course gives the rest of a replay, so this is all that is stored.
 *
 * <p>The first digit has a bit for each assist. Then four digits are a tick's input, and a dot and one digit repeat it.
 */
final class Recording {
    private static final String DIGITS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    private static final int BASE = 64;
    private static final int DIGITS_PER_INPUT = 4;
    private static final char REPEAT = '.';
    private static final int NO_DAMAGE = 1;
    private static final int SLOWED = 2;

    private final StringBuilder text = new StringBuilder();
    private int last = -1;
    private int repeats;

    Recording(boolean noDamage, boolean slowed) {
        text.append(DIGITS.charAt((noDamage ? NO_DAMAGE : 0) | (slowed ? SLOWED : 0)));
    }

    /** The replay of a recording, or null unless it finishes the course in just that time, and with just that help. */
    static @Nullable String playOut(String text, Course course, Content content, boolean isAssisted, int ticks) {
        int assists = digit(text, 0);
        if (assists < 0 || (assists > 0) != isAssisted) {
            return null;
        }
        Race race = Race.start(course, content, (assists & NO_DAMAGE) != 0, (assists & SLOWED) != 0);
        Input input = Input.NONE;
        for (int at = 1; at < text.length() && race.state() == Race.State.RUNNING && race.ticks() < ticks; ) {
            int count = 1;
            if (text.charAt(at) == REPEAT) {
                count = digit(text, at + 1);
                at += 2;
            } else {
                input = readInput(text, at);
                at += DIGITS_PER_INPUT;
            }
            for (; count > 0; count--) {
                race.tick(input);
                race.session.events().clear();
            }
        }
        boolean isTrue = race.state() == Race.State.FINISHED && race.ticks() == ticks;
        return isTrue ? race.session.exportReplay() : null;
    }

    void add(Input input) {
        int bits = ((input.stickX() + Input.FULL_TILT) << 16)
                | ((input.stickZ() + Input.FULL_TILT) << 8)
                | input.buttons();
        if (bits != last) {
            writeRepeats();
            for (int place = DIGITS_PER_INPUT - 1; place >= 0; place--) {
                text.append(DIGITS.charAt((bits >> (6 * place)) & (BASE - 1)));
            }
            last = bits;
        } else if (++repeats == BASE - 1) {
            writeRepeats();
        }
    }

    String text() {
        writeRepeats();
        return text.toString();
    }

    private void writeRepeats() {
        if (repeats > 0) {
            text.append(REPEAT).append(DIGITS.charAt(repeats));
            repeats = 0;
        }
    }

    /** Damaged digits give some input or other. Whether the whole still plays out is what counts. */
    private static Input readInput(String text, int at) {
        int bits = 0;
        for (int i = at; i < at + DIGITS_PER_INPUT; i++) {
            bits = bits * BASE + digit(text, i);
        }
        return new Input((bits >> 16) - Input.FULL_TILT, ((bits >> 8) & 255) - Input.FULL_TILT, bits & 255);
    }

    /** -1 if it is wrong or missing. */
    private static int digit(String text, int at) {
        return at < text.length() ? DIGITS.indexOf(text.charAt(at)) : -1;
    }
}
