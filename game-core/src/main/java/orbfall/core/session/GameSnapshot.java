package orbfall.core.session;

import java.util.List;
import orbfall.core.event.Event;
import orbfall.core.replay.Replay;
import orbfall.core.replay.Tapes;
import orbfall.core.world.WorldSnapshot;
import org.jspecify.annotations.Nullable;

/** An opaque copy of a whole game, the room that it is in included. It belongs to the game that it was taken from. */
public final class GameSnapshot {
    final Session session;
    final WorldSnapshot world;
    final List<Event> events;

    // A recording only grows, so a copy of it is the recording itself and its length at the time.
    final Tapes tapes;
    final int ticks;
    final List<Replay.Call> calls;
    final int callCount;

    final @Nullable Replay replay;
    final @Nullable String divergence;

    GameSnapshot(Session session, Tapes tapes, List<Replay.Call> calls, @Nullable Replay replay) {
        this.session = session;
        this.tapes = tapes;
        this.calls = calls;
        this.replay = replay;
        world = new WorldSnapshot(session.world());
        events = session.events().snapshot();
        ticks = tapes.ticks();
        callCount = calls.size();
        divergence = session.divergence();
    }
}
