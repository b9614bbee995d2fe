package orbfall.web.loop;

import orbfall.core.world.Player;
import orbfall.core.world.World;
import orbfall.web.input.Roster;
import orbfall.web.page.Host;
import orbfall.web.screen.Screen;

/** Adds players to the running session, and removes them. */
final class SessionRoster implements Roster {
    private final Host host;
    private final SessionController sessions;
    private final ScreenFlow screenFlow;
    private final Runnable onChange;

    SessionRoster(Host host, SessionController sessions, ScreenFlow screenFlow, Runnable onChange) {
        this.host = host;
        this.sessions = sessions;
        this.screenFlow = screenFlow;
        this.onChange = onChange;
    }

    @Override
    public Situation situation() {
        Screen top = screenFlow.screens.top();
        if (sessions.session().isReplaying() || sessions.isRacing() || !host.hasRestCode()) {
            return Situation.CLOSED;
        } else if (top == null) {
            return world().dialogue.open || world().staging.isScene ? Situation.STORY : Situation.PLAY;
        } else if (top == Screen.PLAYERS) {
            return Situation.PLAYERS_PAGE;
        }
        return top == Screen.START || top == Screen.PAUSE ? Situation.MENU : Situation.CLOSED;
    }

    @Override
    public boolean isPlaying(int seat) {
        return world().players.inSeat(seat) != null;
    }

    @Override
    public void join(int seat) {
        sessions.session().join(seat);
        changed();
    }

    @Override
    public void leave(int seat) {
        leave(Player.IDS.get(seat));
    }

    /** Throws if nobody with that id is playing, or nobody else is. */
    void leave(String id) {
        sessions.session().leave(id);
        changed();
    }

    /** The lowest, or -1. */
    int freeSeat() {
        for (int seat = 0; seat < Player.MOST; seat++) {
            if (!isPlaying(seat)) {
                return seat;
            }
        }
        return -1;
    }

    @Override
    public void resume() {
        screenFlow.screens.close(Screen.PAUSE);
    }

    private void changed() {
        sessions.party.adoptPlayers();
        sessions.keepProgress();
        onChange.run();
    }

    private World world() {
        return sessions.session().world();
    }
}
