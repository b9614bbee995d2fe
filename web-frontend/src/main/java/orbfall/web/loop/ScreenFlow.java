package orbfall.web.loop;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import orbfall.core.event.EventType;
import orbfall.core.event.Events;
import orbfall.core.model.Hold;
import orbfall.core.session.Session;
import orbfall.core.world.Player;
import orbfall.core.world.World;
import orbfall.web.page.Host;
import orbfall.web.page.Page;
import orbfall.web.screen.Screen;
import orbfall.web.screen.ScreenData;
import orbfall.web.screen.ScreenStack;

/** Decides which screen is up, and whether time passes behind it. */
final class ScreenFlow {
    /** The tick of the last life's fade at which Game over opens, while the player can still be seen. */
    private static final int GAME_OVER_AT = 10;

    /** Ticks from the end of a run to its screen, so that the moment can be seen. */
    private static final int ENDING_TICKS = 40;

    final ScreenStack screens = new ScreenStack(this::screenChanged);
    final ScreenData data;

    private final Host host;
    private final Display display;
    private final Supplier<Session> currentSession;
    private final Runnable onChange;

    /** Whether the game is under the map's own hold, and not a script's or a host's. */
    private boolean holdsForMap;

    /** The ticks after which the map has begun a hold in this game. */
    private final List<Integer> mapHeldAt = new ArrayList<>();

    private boolean isInterrupted;
    private boolean isTitleLive;
    private int ticksToEnding;
    private int healthAtEnding;

    /** What the player is being asked to agree to. */
    private Runnable proposed = () -> {};

    /** {@code onChange} runs whenever a screen has opened or closed. */
    ScreenFlow(Host host, ScreenData data, Display display, Supplier<Session> currentSession, Runnable onChange) {
        this.host = host;
        this.data = data;
        this.display = display;
        this.currentSession = currentSession;
        this.onChange = onChange;
    }

    boolean isPaused() {
        return screens.has(Screen.PAUSE);
    }

    boolean isAtTitle() {
        return screens.has(Screen.START);
    }

    boolean hasFault() {
        return screens.has(Screen.FAULT);
    }

    void forbidAfterFault() {
        if (hasFault()) {
            throw new IllegalStateException("The game has stopped after a fault. Call restart() or load() to go on.");
        }
    }

    /** Whether the player has left, and nothing should be heard. */
    boolean isAway() {
        isInterrupted = isInterrupted && screens.top() != null && !Page.holdsFocus(host.getElement());
        return isInterrupted || Page.isHidden();
    }

    /** The scene behind the title or the results is live for as long as nothing could harm the player in it. */
    boolean letsTimePass() {
        Screen top = screens.top();
        boolean isLive = top == Screen.START ? isTitleLive : top == Screen.ENDING && health() >= healthAtEnding;
        return top == null || holdsForMap || (isLive && !world().isThreatened());
    }

    /** Leaves the game standing behind a screen that the viewer can go back to. */
    void makeWayForViewer() {
        isInterrupted = false;
        closeViewer();
        if (screens.top() == null) {
            pause("");
        }
    }

    void closeViewer() {
        screens.close(Screen.VIEWER);
    }

    /** {@code isLive} is for the start of a room, where nothing is yet in the air. */
    void showTitle(boolean isLive) {
        isTitleLive = isLive;
        screens.open(Screen.START);
    }

    /** Nothing covers or closes this screen but {@link #beginRoom}. */
    void showFault() {
        holdsForMap = false;
        screens.open(Screen.FAULT);
    }

    /** Asks the player, over the title or the pause menu, and runs the action if they agree. The texts are keys of strings. */
    void confirm(String question, String consequence, String verb, Runnable action) {
        if (!isAtTitle()) {
            pause("");
        }
        if (!hasFault()) {
            proposed = action;
            host.getScreens().setQuestion(question, consequence, verb);
            screens.open(Screen.CONFIRM);
        }
    }

    void agree() {
        screens.close(Screen.CONFIRM);
        proposed.run();
    }

    void goBack() {
        Screen top = screens.top();
        if (top == Screen.PAUSE && !isAtTitle()) {
            resume();
        } else if (top != null) {
            screens.close(top);
        }
    }

    /** The reason is a key of the string table, or empty. */
    void pause(String reason) {
        if (hasFault()) {
            return;
        }
        host.getScreens().setPauseReason(reason);
        closeViewer();
        screens.close(Screen.SURVEY);
        if (!isPaused()) {
            screens.close(Screen.MAP);
            screens.open(Screen.PAUSE);
        }
    }

    /** Call when the player has turned away. It pauses, unless a screen has stopped the game already. */
    void interrupt() {
        isInterrupted = true;
        if (screens.top() == null || holdsForMap) {
            pause("");
        }
    }

    void resume() {
        if (!display.isLost() && !hasFault()) {
            screens.closeAll();
        }
    }

    /** Call when the world has been swapped for another, which has no hold to end. */
    void beginRoom() {
        mapHeldAt.clear();
        holdsForMap = false;
        ticksToEnding = 0;
        screens.close(Screen.FAULT);
        resume();
    }

    boolean holdsForMap() {
        return holdsForMap;
    }

    /** Call after a restore. The screens of the time that was undone close, but a paused game stays paused. */
    void followRestore(boolean wasHeldForMap) {
        boolean wasPaused = isPaused();
        holdsForMap = wasHeldForMap;
        ticksToEnding = world().progress.ending == null ? 0 : ENDING_TICKS;
        // A host that rolls back restores on every frame, with no screen to close.
        if (screens.top() != null || holdsForMap) {
            resume();
        }
        if (wasPaused) {
            pause("");
        }
    }

    /** The same after a rewind, which may have led into a hold that nobody is left to end: the map's, or a host's. */
    void followRewind(boolean endsHostsHold) {
        int heldSince = currentSession.get().heldSince();
        followRestore(heldSince >= 0 && (endsHostsHold || mapHeldAt.contains(heldSince)));
    }

    /** Call when the host begins or ends a hold. Whatever is then in force is not the map's to end. */
    void yieldHold() {
        holdsForMap = false;
    }

    void observe(Events events) {
        for (int i = 0; i < events.size(); i++) {
            if (events.get(i).type == EventType.ENDING) {
                ticksToEnding = ENDING_TICKS;
            } else if (events.get(i).type == EventType.ROOM) {
                ticksToEnding = 0;
                screens.close(Screen.GAME_OVER);
                screens.close(Screen.ENDING);
            }
        }
    }

    /** Call after each tick. A replay goes on by itself, so no screen waits for it. */
    void tick() {
        World world = world();
        if (world.imposedHold != null || currentSession.get().isReplaying()) {
            return;
        }
        if (world.run.lives == 0 && world.progress.closing == GAME_OVER_AT) {
            screens.open(Screen.GAME_OVER);
        } else if (ticksToEnding > 0 && !world.dialogue.open && --ticksToEnding == 0) {
            healthAtEnding = health();
            screens.open(Screen.ENDING);
        }
    }

    private void screenChanged() {
        Session session = currentSession.get();
        // Over a replay, or another's hold, the map simply stops time.
        boolean wantsHold = (screens.top() == Screen.SURVEY || (screens.top() == Screen.MAP && !isPaused()))
                && !session.isReplaying();
        if (wantsHold != holdsForMap && (holdsForMap || world().imposedHold == null)) {
            holdsForMap = wantsHold;
            session.hold(wantsHold ? Hold.PAUSE : null);
            mapHeldAt.add(session.heldSince());
        }
        onChange.run();
        host.getScreens().show(data.screens(screens, session).toString());
    }

    /** Of all the players together. */
    private int health() {
        int health = 0;
        for (Player player : world().players) {
            health += player.entity.vitals.health;
        }
        return health;
    }

    private World world() {
        return currentSession.get().world();
    }
}
