package orbfall.web.loop;

import java.util.ArrayList;
import java.util.List;
import orbfall.core.session.Session;

/** Takes the players from one session to the next. A replay has players of its own, and the real ones wait for it. */
final class Party {
    private List<Integer> seats = new ArrayList<>();

    /** Whether the running session's players are the real ones. */
    private boolean isInSession;

    Party(int size) {
        for (int seat = 0; seat < size; seat++) {
            seats.add(seat);
        }
    }

    /** Starts a session, with the players of the one before it. */
    void start(Session next, Session previous) {
        if (isInSession) {
            seats = previous.world().players.seats();
        }
        isInSession = !next.isReplaying();
        next.start();
        if (isInSession) {
            next.seat(seats);
        }
    }

    /** Call when someone has joined or left. Those who play on from a replay's end have then made it theirs. */
    void adoptPlayers() {
        isInSession = true;
    }
}
