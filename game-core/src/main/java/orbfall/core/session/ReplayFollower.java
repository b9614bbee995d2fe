package orbfall.core.session;

import java.util.List;
import orbfall.core.json.BadFileException;
import orbfall.core.json.Json;
import orbfall.core.loading.OnDemand;
import orbfall.core.replay.Replay;
import org.jspecify.annotations.Nullable;

/** Keeps a session on the replay that it plays, and notes if it goes differently from the recording. */
final class ReplayFollower {
    /** The replay that is playing, until it ends. */
    @Nullable
    Replay replay;

    /** How a replay went differently from its recording, or null if none has. */
    @Nullable
    String divergence;

    /** Makes the replay's calls that are due, and ends the replay after its last tick. */
    void catchUp(Session session) {
        if (replay != null) {
            follow(replay, session);
        }
    }

    @OnDemand
    private void follow(Replay playing, Session session) {
        List<Replay.Call> recorded = playing.calls();
        List<Replay.Call> made = session.recording.calls;
        while (made.size() < recorded.size() && recorded.get(made.size()).tick() == session.ticks()) {
            Json call = recorded.get(made.size()).json();
            try {
                session.apply(call, HostCall.read(call, session.adventure));
            } catch (BadFileException e) {
                diverge("the replay has a call that cannot be made: " + e.getMessage(), session);
                return;
            }
        }
        if (session.ticks() == playing.tapes().ticks()) {
            replay = null;
            String recordedEnd = playing.endHash();
            if (!recordedEnd.isEmpty() && !recordedEnd.equals(session.world().hash())) {
                diverge("the replay ended in another state than the one it recorded", session);
            }
        }
    }

    private void diverge(String message, Session session) {
        replay = null;
        divergence = message;
        session.world().complain(message);
    }
}
