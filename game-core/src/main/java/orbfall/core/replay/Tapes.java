package orbfall.core.replay;

import java.util.ArrayList;
import java.util.List;
import orbfall.core.input.Input;
import orbfall.core.json.Field;
import orbfall.core.json.Json;
import orbfall.core.world.Player;

/** Every seat's input. The first seat's tape is as long as the game, and the others end at their last input. */
public final class Tapes {
    private final List<Tape> bySeat = new ArrayList<>();

    public Tapes() {
        for (int seat = 0; seat < Player.MOST; seat++) {
            bySeat.add(new Tape());
        }
    }

    static Tapes read(Field replay) {
        Tapes tapes = new Tapes();
        tapes.bySeat.set(0, Tape.read(replay.require(keyOf(0))));
        for (int seat = 1; seat < Player.MOST; seat++) {
            Field field = replay.get(keyOf(seat));
            tapes.bySeat.set(seat, Tape.read(field));
            if (tapes.bySeat.get(seat).ticks() > tapes.ticks()) {
                field.error("this is longer than \"inputs\", which lasts the whole replay");
            }
        }
        return tapes;
    }

    void write(Json replay) {
        for (int seat = 0; seat < Player.MOST; seat++) {
            if (seat == 0 || bySeat.get(seat).ticks() > 0) {
                replay.put(keyOf(seat), bySeat.get(seat).toJson());
            }
        }
    }

    private static String keyOf(int seat) {
        return seat == 0 ? "inputs" : "inputs" + (seat + 1);
    }

    public int ticks() {
        return bySeat.get(0).ticks();
    }

    /** A seat's input that follows after so many ticks. */
    public Input after(int ticks, int seat) {
        Tape tape = bySeat.get(seat);
        return ticks < tape.ticks() ? tape.after(ticks) : Input.NONE;
    }

    /** Adds a tick. {@code inputs} has one for each seat. */
    public void append(List<Input> inputs) {
        int before = ticks();
        for (int seat = 0; seat < Player.MOST; seat++) {
            Tape tape = bySeat.get(seat);
            if (seat > 0 && inputs.get(seat).isNone()) {
                continue;
            }
            if (tape.ticks() < before) {
                tape.append(Input.NONE, before - tape.ticks());
            }
            tape.append(inputs.get(seat), 1);
        }
    }

    public Tapes copy() {
        Tapes copy = new Tapes();
        for (int seat = 0; seat < Player.MOST; seat++) {
            copy.bySeat.set(seat, bySeat.get(seat).copy());
        }
        return copy;
    }

    /** Keeps only their first so many ticks. */
    public void cutAt(int ticks) {
        for (int seat = 0; seat < Player.MOST; seat++) {
            bySeat.get(seat).cutAt(ticks);
            if (seat > 0) {
                bySeat.get(seat).dropIdleEnd();
            }
        }
    }
}
