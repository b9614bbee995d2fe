package orbfall.core.session;

import java.util.List;
import orbfall.core.event.Event;
import orbfall.core.replay.Replay;
import orbfall.core.world.WorldSnapshot;
import org.jspecify.annotations.Nullable;

/** An opaque copy of a whole game, the room that it is in included. It belongs to the game that it was taken from. */
public final class GameSnapshot {
    final Session session;
    final WorldSnapshot world;
    final List<Event> events;
    final Recording.Mark recording;
    final History.@Nullable Copy history;
    final @Nullable Replay replay;
    final @Nullable String divergence;

    GameSnapshot(Session session, History.@Nullable Copy history) {
        this.session = session;
        this.history = history;
        world = new WorldSnapshot(session.world());
        events = session.events().snapshot();
        recording = session.recording.mark();
        replay = session.follower.replay;
        divergence = session.follower.divergence;
    }
}
