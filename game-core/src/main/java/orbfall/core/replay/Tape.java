package orbfall.core.replay;

import java.util.List;
import orbfall.core.input.Input;
import orbfall.core.json.Field;
import orbfall.core.json.Json;
import orbfall.core.sim.Simulation;
import org.jspecify.annotations.Nullable;

/** One seat's input, tick by tick, stored as runs of equal input. */
public final class Tape {
    /** Ten hours. A replay is a few bytes however long its runs are, so something else must bound the work. */
    public static final int MOST_TICKS = 10 * 3600 * Simulation.TICKS_PER_SECOND;

    static final String TOO_LONG = "the replay is longer than the limit of ten hours";

    /** An analogue stick makes a run of nearly every tick, and ten hours of those would be 36 MB as lists. */
    private static final int MOST_LISTED_RUNS = 20_000;

    static final String DIGITS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    static final int DIGITS_PER_TICK = 4;
    private static final int TILT = Input.FULL_TILT;

    // For each run: its input as bits, and the number of ticks up to its end.
    private PagedInts inputs = new PagedInts();
    private PagedInts ends = new PagedInts();

    static Tape read(Field field) {
        Tape tape = new Tape();
        if (field.is(Json.Type.TEXT)) {
            tape.unpack(field);
            return tape;
        }
        for (Field run : field.items()) {
            List<Field> parts = run.items();
            if (parts.size() != 4) {
                throw run.fatal("expected 4 numbers: [ticks, stickX, stickZ, buttons]");
            }
            int ticks = parts.get(0).integer(1, 1, Integer.MAX_VALUE);
            if (ticks > MOST_TICKS - tape.ticks()) {
                throw run.fatal(TOO_LONG);
            }
            Input input = new Input(
                    parts.get(1).integer(0, -TILT, TILT),
                    parts.get(2).integer(0, -TILT, TILT),
                    parts.get(3).integer(0, 0, Input.ALL_BUTTONS));
            tape.append(input, ticks);
        }
        return tape;
    }

    public int ticks() {
        return runs() == 0 ? 0 : ends.last();
    }

    /** The input that follows after so many ticks. */
    public Input after(int ticks) {
        int low = 0;
        int high = runs() - 1;
        while (low < high) {
            int middle = (low + high) / 2;
            if (ends.get(middle) > ticks) {
                high = middle;
            } else {
                low = middle + 1;
            }
        }
        return inputOf(inputs.get(low));
    }

    Tape copy() {
        Tape copy = new Tape();
        copy.inputs = inputs.copy();
        copy.ends = ends.copy();
        return copy;
    }

    /** Keeps no more than its first so many ticks. */
    void cutAt(int ticks) {
        while (runs() > 0 && ticks() - ticksOf(runs() - 1) >= ticks) {
            dropLastRun();
        }
        if (ticks() > ticks) {
            ends.setLast(ticks);
        }
    }

    void dropIdleEnd() {
        if (runs() > 0 && inputs.last() == bitsOf(Input.NONE)) {
            dropLastRun();
        }
    }

    private void dropLastRun() {
        inputs.removeLast();
        ends.removeLast();
    }

    public void append(Input input, int ticks) {
        int end = ticks() + ticks;
        if (runs() > 0 && inputs.last() == bitsOf(input)) {
            ends.setLast(end);
        } else {
            inputs.add(bitsOf(input));
            ends.add(end);
        }
    }

    Json toJson() {
        if (runs() > MOST_LISTED_RUNS) {
            return Json.of(pack());
        }
        Json list = Json.list();
        for (int i = 0; i < runs(); i++) {
            Input input = inputOf(inputs.get(i));
            list.add(Json.list(List.of(ticksOf(i), input.stickX(), input.stickZ(), input.buttons()), n -> Json.of(n)));
        }
        return list;
    }

    /** A byte each for the stick's x and z, and for the buttons. */
    private static int bitsOf(Input input) {
        return ((input.stickX() + TILT) << 16) | ((input.stickZ() + TILT) << 8) | input.buttons();
    }

    private static Input inputOf(int bits) {
        return new Input((bits >> 16) - TILT, ((bits >> 8) & 255) - TILT, bits & 255);
    }

    int runs() {
        return ends.size();
    }

    int ticksOf(int run) {
        return ends.get(run) - (run == 0 ? 0 : ends.get(run - 1));
    }

    /** Four Base64 digits a tick. */
    private String pack() {
        StringBuilder text = new StringBuilder(ticks() * DIGITS_PER_TICK);
        for (int i = 0; i < runs(); i++) {
            for (int tick = ticksOf(i); tick > 0; tick--) {
                writeDigits(i, text);
            }
        }
        return text.toString();
    }

    private void unpack(Field field) {
        String text = field.text("");
        if (text.length() > MOST_TICKS * DIGITS_PER_TICK) {
            throw field.fatal(TOO_LONG);
        }
        for (int start = 0; start < text.length(); start += DIGITS_PER_TICK) {
            Input input = readDigits(text, start);
            if (input == null) {
                throw field.fatal("the input after " + ticks() + " ticks is damaged");
            }
            append(input, 1);
        }
    }

    void writeDigits(int run, StringBuilder text) {
        for (int digit = DIGITS_PER_TICK - 1; digit >= 0; digit--) {
            text.append(DIGITS.charAt((inputs.get(run) >> (6 * digit)) & 63));
        }
    }

    /** The input whose digits begin at an index, or null if they are damaged. */
    static @Nullable Input readDigits(String text, int start) {
        int bits = 0;
        for (int i = start; i < start + DIGITS_PER_TICK; i++) {
            // A -1 leaves the whole negative.
            bits = (bits << 6) | digitAt(text, i);
        }
        // An input is clamped as it is made, so one that is out of range comes back changed.
        return bits < 0 || bitsOf(inputOf(bits)) != bits ? null : inputOf(bits);
    }

    /** -1 if it is wrong or missing. */
    static int digitAt(String text, int index) {
        return index < text.length() ? DIGITS.indexOf(text.charAt(index)) : -1;
    }
}
