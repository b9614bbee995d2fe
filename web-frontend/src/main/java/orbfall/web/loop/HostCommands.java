package orbfall.web.loop;

import java.util.List;
import orbfall.core.json.Json;
import orbfall.core.session.GameSnapshot;
import orbfall.core.session.HostState;
import orbfall.core.world.Player;
import orbfall.web.input.Joining;
import org.jspecify.annotations.Nullable;

/** Carries out what the host page asks of a running game between its ticks. */
public final class HostCommands {
    private final SessionController sessions;
    private final ScreenFlow screenFlow;
    private final SessionRoster roster;
    private final Joining joining;
    private final RewindController rewinder;
    private final Viewer viewer;
    private final Runnable redraw;
    private boolean isClosed;

    HostCommands(
            SessionController sessions,
            ScreenFlow screenFlow,
            SessionRoster roster,
            Joining joining,
            RewindController rewinder,
            Viewer viewer,
            Runnable redraw) {
        this.sessions = sessions;
        this.screenFlow = screenFlow;
        this.roster = roster;
        this.joining = joining;
        this.rewinder = rewinder;
        this.viewer = viewer;
        this.redraw = redraw;
    }

    /** Makes one of the host's calls, and returns its answer. */
    public Json call(Json call) {
        screenFlow.forbidAfterFault();
        redraw.run();
        if (!sessions.isInScript()) {
            sessions.applyAssists(rewinder.isOffered());
        }
        Json answer = sessions.session().call(call);
        sessions.keepProgress();
        if (call.member("call").text.equals("hold")) {
            screenFlow.yieldHold();
        }
        return answer;
    }

    /** Adds a player for the host, and returns their id, or null if there is no free seat. */
    public @Nullable String join() {
        screenFlow.forbidAfterFault();
        if (sessions.isRacing()) {
            throw new IllegalStateException("A race is for one player.");
        }
        int seat = roster.freeSeat();
        if (seat < 0) {
            return null;
        }
        joining.followGame();
        roster.join(seat);
        joining.noteJoined(seat);
        return Player.IDS.get(seat);
    }

    public void leave(String id) {
        screenFlow.forbidAfterFault();
        roster.leave(id);
        joining.noteLeft(Player.IDS.indexOf(id));
    }

    /** Copies the game, and returns what puts it back. The scene follows by itself. */
    public Runnable snapshot() {
        screenFlow.forbidAfterFault();
        GameSnapshot snapshot = sessions.session().snapshot();
        boolean wasHeldForMap = screenFlow.holdsForMap();
        return () -> {
            if (isClosed) {
                throw new IllegalStateException("This snapshot is of another load.");
            }
            screenFlow.forbidAfterFault();
            sessions.session().restore(snapshot);
            screenFlow.followRestore(wasHeldForMap);
            sessions.keepProgress();
            redraw.run();
        };
    }

    /** Goes back so many ticks, and returns how many it went. */
    public int rewind(int ticks) {
        screenFlow.forbidAfterFault();
        redraw.run();
        return rewinder.rewindNow(ticks);
    }

    /** Opens a replay in the viewer, and returns its warnings. */
    public List<String> watch(String replay, String title) {
        screenFlow.forbidAfterFault();
        return viewer.watch(replay, title);
    }

    public Json state() {
        return HostState.of(sessions.session().world(), screenFlow.isPaused());
    }

    /** Call when the game has ended, so that its snapshots are refused. */
    void close() {
        isClosed = true;
    }
}
