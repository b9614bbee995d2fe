package orbfall.core.replay;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import orbfall.core.input.Input;
import orbfall.core.json.Field;
import orbfall.core.json.Json;
import orbfall.core.sim.Simulation;

/** A game's input, tick by tick, stored as runs of equal input. */
public final class Tape {
    /** Ten hours. A replay is a few bytes however long its runs are, so something else must bound the work. */
    private static final int MOST_TICKS = 10 * 3600 * Simulation.TICKS_PER_SECOND;

    private final List<Input> inputs = new ArrayList<>();

    /** For each run, the number of ticks up to its end. */
    private int[] ends = new int[64];

    static Tape read(Field field) {
        Tape tape = new Tape();
        for (Field run : field.items()) {
            double[] numbers = run.numbers(4, "[ticks, stickX, stickZ, buttons]");
            if (numbers == null || numbers[0] < 1) {
                throw run.fatal("expected a run of one tick or more");
            }
            tape.append(new Input((int) numbers[1], (int) numbers[2], (int) numbers[3]), (int) numbers[0]);
            if (tape.ticks() > MOST_TICKS) {
                throw run.fatal("the replay is longer than the limit of ten hours");
            }
        }
        return tape;
    }

    public int ticks() {
        return inputs.isEmpty() ? 0 : ends[inputs.size() - 1];
    }

    /** The input that follows after so many ticks. */
    public Input after(int ticks) {
        int found = Arrays.binarySearch(ends, 0, inputs.size(), ticks);
        return inputs.get(found >= 0 ? found + 1 : -found - 1);
    }

    public void append(Input input, int ticks) {
        int end = ticks() + ticks;
        if (inputs.isEmpty() || !inputs.get(inputs.size() - 1).equals(input)) {
            inputs.add(input);
        }
        if (inputs.size() > ends.length) {
            ends = Arrays.copyOf(ends, ends.length * 2);
        }
        ends[inputs.size() - 1] = end;
    }

    Json toJson() {
        Json runs = Json.list();
        for (int i = 0; i < inputs.size(); i++) {
            Input input = inputs.get(i);
            int ticks = ends[i] - (i == 0 ? 0 : ends[i - 1]);
            runs.add(Json.list(List.of(ticks, input.stickX(), input.stickZ(), input.buttons()), n -> Json.of(n)));
        }
        return runs;
    }
}
