package orbfall.core.session;

import java.util.ArrayList;
import java.util.List;
import orbfall.core.replay.Replay;
import orbfall.core.replay.Tapes;

/** All that has gone into a game: each tick's input, and the host's calls between ticks. */
final class Recording {
    /** A recording as it was. One only grows, or is copied before it is cut, so it is enough to know its length. */
    record Mark(Tapes tapes, int ticks, List<Replay.Call> calls, int callCount) {}

    Tapes tapes = new Tapes();
    List<Replay.Call> calls = new ArrayList<>();

    /** Whether a {@link Mark} refers to the tapes and the calls. */
    private boolean isShared;

    int ticks() {
        return tapes.ticks();
    }

    Mark mark() {
        isShared = true;
        return new Mark(tapes, ticks(), calls, calls.size());
    }

    void restore(Mark mark) {
        tapes = mark.tapes;
        calls = mark.calls;
        isShared = true;
        cut(mark.ticks, mark.callCount);
    }

    /** Keeps only so many ticks and calls. */
    void cut(int ticks, int callCount) {
        if (ticks == ticks() && callCount == calls.size()) {
            return;
        } else if (isShared) {
            tapes = tapes.copy();
            calls = new ArrayList<>(calls);
            isShared = false;
        }
        tapes.cutAt(ticks);
        while (calls.size() > callCount) {
            calls.remove(calls.size() - 1);
        }
    }
}
