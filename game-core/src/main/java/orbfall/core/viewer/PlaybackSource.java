package orbfall.core.viewer;

import orbfall.core.session.Session;

/** A game that plays out the same in each of its sessions, which can therefore restore each other's snapshots. */
public interface PlaybackSource {
    /** Starts a session that knows nothing of the save or the host. */
    Session start();

    /** Runs a session's next tick. */
    void tick(Session session);

    boolean isOver(Session session);

    /** In ticks, or 0 if only playing it can tell. */
    int length();
}
