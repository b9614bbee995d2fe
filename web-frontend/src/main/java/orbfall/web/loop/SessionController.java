package orbfall.web.loop;

import java.util.function.Supplier;
import orbfall.core.event.Events;
import orbfall.core.json.BadFileException;
import orbfall.core.link.Link;
import orbfall.core.loading.OnDemand;
import orbfall.core.loading.Part;
import orbfall.core.race.Race;
import orbfall.core.race.Trial;
import orbfall.core.save.Save;
import orbfall.core.save.SavedRun;
import orbfall.core.session.Launcher;
import orbfall.core.session.Session;
import orbfall.core.world.World;
import orbfall.web.page.Host;
import orbfall.web.page.HudView.Notices;
import orbfall.web.page.Page;
import orbfall.web.screen.Screen;
import orbfall.web.settings.Option;
import orbfall.web.settings.Settings;
import org.jspecify.annotations.Nullable;

/** Holds the session that is being played, and starts, swaps and saves it. */
public final class SessionController {
    // Keys of the string table.
    private static final String WAITING = "download.waiting";
    private static final String CAUGHT_UP = "saving.caught_up";

    public final StorageWatch storage;
    final Party party;

    private final Host host;
    private final Launcher launcher;
    private final Settings settings;
    private final ScreenFlow screenFlow;
    private final Notices notices;
    private Session session;

    /** While there is a race, {@link #session} waits for it to end. */
    private @Nullable RaceController race;

    /** What the player has asked for that needs a room which has not arrived. */
    private @Nullable Runnable deferred;

    private boolean isWaiting;

    SessionController(
            Host host, Launcher launcher, Session first, Settings settings, ScreenFlow screenFlow, Notices notices) {
        this.host = host;
        this.launcher = launcher;
        session = first;
        party = new Party(host.getPlayers());
        storage = new StorageWatch(host, launcher.store, notices);
        this.settings = settings;
        this.screenFlow = screenFlow;
        this.notices = notices;
    }

    public Session session() {
        return race == null ? session : race.session();
    }

    public boolean isRacing() {
        return race != null;
    }

    @Nullable
    RaceController race() {
        return race;
    }

    /** Sets the session aside as it is, for a race on a course. */
    void startRace(String course, Presenter presenter) {
        whenExtrasHaveCome(() -> startRace(RaceController.trialOf(course, launcher, settings), presenter));
    }

    @OnDemand
    void startRace(Trial trial, Presenter presenter) {
        // This ends the map's hold, which is on the session.
        screenFlow.resume();
        race = new RaceController(
                trial, settings, screenFlow, presenter, host.getScreens().raceHud());
        race.retry();
    }

    /** Goes back to the map that the race was chosen on. */
    void leaveRace() {
        endRace();
        screenFlow.beginRoom();
        screenFlow.screens.open(Screen.MAP);
    }

    private void endRace() {
        if (race != null) {
            race.end();
            race = null;
        }
    }

    /** Swaps in a game that has yet to be started, and starts it. */
    public void play(Session next, boolean showsTitle) {
        Session previous = session;
        endRace();
        session = next;
        deferred = null;
        screenFlow.beginRoom();
        settings.reload();
        // After the rest, because the room's first scripts may call back in.
        party.start(next, previous);
        if (showsTitle) {
            screenFlow.showTitle(/* isLive= */ true);
        }
        keepProgress();
    }

    /** After a fault, the room comes from the last good save. */
    public void restartRoom() {
        if (screenFlow.hasFault()) {
            playWhenRoomsHaveCome(launcher::reopen);
            return;
        } else if (race != null) {
            race.retry();
            return;
        } else if (isInOwnBrawl()) {
            newRun();
            return;
        }
        session.restartRoom();
        screenFlow.beginRoom();
        keepProgress();
    }

    /** Stops play and saving, and says whether they were going on. */
    public boolean stopAfterFault() {
        if (screenFlow.hasFault()) {
            return false;
        }
        launcher.stopSaving();
        deferred = null;
        screenFlow.showFault();
        return true;
    }

    public String exportReplay() {
        return screenFlow.hasFault()
                ? session().exportReplayOfFault()
                : session().exportReplay();
    }

    /** The run so far, as the JSON of a link. */
    @OnDemand
    public String exportLink(boolean carriesGame) {
        boolean isCourse = race != null && race.attempt() instanceof Race;
        return Link.write(session(), launcher.content, isCourse, carriesGame);
    }

    /** Imports a save that the player has chosen, once they have agreed to what it replaces. */
    @OnDemand
    public void offerSave(String text) {
        Save save = launcher.readFile(text);
        Runnable load = () -> {
            play(launcher.importSave(save), /* showsTitle= */ false);
            notices.show("load.done", /* offersFile= */ false);
        };
        if (launcher.wouldReplaceRun(save)) {
            screenFlow.confirm("confirm.load.question", "confirm.load.consequence", "confirm.load", load);
        } else {
            confirmIfInBrawl("confirm.load", load);
        }
    }

    /** A Brawl cannot be taken up again, so the player is asked before anything ends it. */
    void confirmIfInBrawl(String verb, Runnable action) {
        World world = session.world();
        boolean isUnderWay = world.run.lives > 0 && !screenFlow.isAtTitle() && !screenFlow.hasFault();
        if (world.level.isBrawl() && isUnderWay) {
            screenFlow.confirm("confirm.brawl.question", "confirm.brawl.consequence", verb, action);
        } else {
            action.run();
        }
    }

    void showTitle() {
        if (session.world().level.isBrawl()) {
            play(isInOwnBrawl() ? launcher.brawl(host.seed()) : launcher.newRun(host.seed()), /* showsTitle= */ true);
        } else {
            screenFlow.resume();
            screenFlow.showTitle(/* isLive= */ false);
        }
    }

    void returnToHub() {
        whenRoomsHaveCome(() -> {
            session.returnToHub();
            screenFlow.beginRoom();
            keepProgress();
        });
    }

    void restore(SavedRun earlier) {
        playWhenRoomsHaveCome(() -> launcher.restore(earlier));
    }

    /** Whether one of the host's scripts is running, in the middle of a tick. */
    boolean isInScript() {
        return launcher.scripts.isRunning();
    }

    /** After a daily Brawl it is today's, which may be another by now. */
    void newRun() {
        boolean isDaily = !launcher.dailyDate().isEmpty();
        play(isDaily ? launcher.dailyBrawl(Page.todayInUtc()) : launcher.newRun(host.seed()), /* showsTitle= */ false);
    }

    void playDailyBrawl() {
        whenExtrasHaveCome(() -> play(launcher.dailyBrawl(Page.todayInUtc()), /* showsTitle= */ false));
    }

    /** The date is not settled until the player begins, as the page may be left open overnight. */
    public void offerDailyBrawl() {
        screenFlow.screens.open(Screen.DAILY);
    }

    /** Whether it is the built-in Brawl, and not an arena of the host's. */
    boolean isInOwnBrawl() {
        return launcher.isInOwnGame() && session.world().level.isBrawl();
    }

    /** Goes from the adventure to a Brawl, or back to the adventure as it was saved. */
    void changeMode() {
        boolean wasBrawl = session.world().level.isBrawl();
        whenExtrasHaveCome(() -> play(
                wasBrawl ? launcher.adventure(host.seed()) : launcher.brawl(host.seed()), /* showsTitle= */ false));
    }

    void whenRoomsHaveCome(Runnable action) {
        deferred = action;
        followDownload();
    }

    /** The same for an action that calls {@code OnDemand} methods. It lapses if the player leaves the screen meanwhile. */
    void whenExtrasHaveCome(Runnable action) {
        host.whenExtrasHaveCome(onThisScreen(action));
    }

    void whenWalkthroughsHaveCome(Runnable action) {
        host.whenWalkthroughsHaveCome(onThisScreen(action));
    }

    private Host.Action onThisScreen(Runnable action) {
        Screen asking = screenFlow.screens.top();
        return () -> {
            if (screenFlow.screens.top() == asking) {
                whenRoomsHaveCome(action);
            }
        };
    }

    /** Whether play must stand still, having outrun the download of the other rooms. */
    boolean awaitsRooms() {
        World world = session.world();
        boolean needsRooms = deferred != null || world.progress.exit != null || !world.run.hub.isEmpty();
        return needsRooms && !host.hasAllFiles();
    }

    /** Tells the player of a wait for rooms, and does what was put off once they have come. */
    void followDownload() {
        if (deferred == null && race == null && launcher.isBehind()) {
            deferred = this::catchUp;
        }
        boolean wasWaiting = isWaiting;
        isWaiting = awaitsRooms();
        if (isWaiting && !wasWaiting) {
            notices.show(WAITING, /* offersFile= */ false);
        } else if (wasWaiting && !isWaiting) {
            notices.remove(WAITING);
        }
        Runnable due = isWaiting ? null : deferred;
        if (due != null) {
            deferred = null;
            due.run();
        }
    }

    /** Throws if play needs a room that has not come, for a caller that cannot wait. */
    void demandRooms() {
        followDownload();
        if (isWaiting) {
            throw new IllegalStateException(
                    "The next room is still on its way. A game with the manual attribute has every room when ready.");
        }
    }

    void downloadSave() {
        host.offerFile(launcher.content.game.id() + "-save.json", launcher.exportSave());
    }

    @OnDemand(Part.REST)
    void downloadReplay() {
        try {
            host.offerFile(launcher.content.game.id() + "-replay.json", exportReplay());
        } catch (BadFileException e) {
            notices.show("saving.no_replay", /* offersFile= */ false, String.valueOf(e.getMessage()));
        }
    }

    /** Call when another page has changed the save. */
    public void storageChanged() {
        launcher.storageChanged();
        settings.reload();
        keepProgress();
        // A hidden page gets no frames in which to do it.
        followDownload();
    }

    void observe(Events events) {
        if (race == null && !session.isReplaying()) {
            storage.observe(events, session.world().run);
        }
    }

    /** Call every frame. */
    void retrySaving(double nowMs) {
        if (storage.isRetryDue(nowMs)) {
            launcher.storageChanged();
            keepProgress();
        }
    }

    /** Only just before the rules run, so that a replay that has ended keeps its hash for as long as time stands. */
    void applyAssists(boolean offersRewind) {
        session().assist(settings.isOn(Option.NO_DAMAGE), settings.share(Option.SPEED) < 1, offersRewind);
    }

    /** Saves the run if it has changed, and passes on any news of that. */
    void keepProgress() {
        launcher.saveIfChanged();
        if (launcher.takeCaughtUp()) {
            notices.show(CAUGHT_UP, /* offersFile= */ false);
            if (screenFlow.isAtTitle()) {
                screenFlow.showTitle(/* isLive= */ false);
            }
        }
        storage.report(session().world());
    }

    /** The new room waits behind a screen, as nobody may be watching this tab. */
    private void catchUp() {
        boolean wasAtTitle = screenFlow.isAtTitle();
        play(launcher.reopen(), /* showsTitle= */ false);
        if (wasAtTitle) {
            screenFlow.showTitle(/* isLive= */ false);
        } else if (!host.isManual()) {
            screenFlow.pause("");
        }
        notices.show(CAUGHT_UP, /* offersFile= */ false);
    }

    private void playWhenRoomsHaveCome(Supplier<Session> next) {
        whenRoomsHaveCome(() -> play(next.get(), /* showsTitle= */ false));
    }
}
