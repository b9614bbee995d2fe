package orbfall.web.loop;

import orbfall.core.save.SaveStore;
import orbfall.core.session.Launcher;
import orbfall.core.session.Session;
import orbfall.core.world.World;
import orbfall.web.page.Host;
import orbfall.web.settings.Settings;
import orbfall.web.ui.Notices;
import org.jspecify.annotations.Nullable;

/** The game that is being played: it is begun, swapped and saved here. */
public final class Games {
    private static final String WAITING = "The next room is still on its way.";

    private final Host host;
    private final Launcher launcher;
    private final Settings settings;
    private final Director director;
    private final Notices notices;
    private Session session;

    /** What the player has asked for that needs a room which has not arrived. */
    private @Nullable Runnable deferred;

    private boolean isWaiting;

    Games(Host host, Launcher launcher, Session first, Settings settings, Director director, Notices notices) {
        this.host = host;
        this.launcher = launcher;
        session = first;
        this.settings = settings;
        this.director = director;
        this.notices = notices;
    }

    public Session session() {
        return session;
    }

    /** Swaps in a game that has yet to be started, and starts it. */
    public void play(Session next, boolean showsTitle) {
        session = next;
        deferred = null;
        director.beginRoom();
        settings.reload();
        // After the rest, because the room's first scripts may call back in.
        next.start();
        if (showsTitle) {
            director.showTitle(/* isLive= */ true);
        }
        keepProgress();
    }

    public void restartRoom() {
        session.restartRoom();
        director.beginRoom();
    }

    void returnToHub() {
        deferred = () -> {
            session.returnToHub();
            director.beginRoom();
        };
        followDownload();
    }

    void newRun() {
        play(launcher.newRun(host.seed()), /* showsTitle= */ false);
    }

    /** Goes from the adventure to a Brawl, or back to the adventure as it was saved. */
    void changeMode() {
        deferred = () -> {
            boolean wasBrawl = session.world().level.isBrawl();
            Session other =
                    wasBrawl ? launcher.adventure(host.seed(), /* resumes= */ true) : launcher.brawl(host.seed());
            play(other, /* showsTitle= */ false);
        };
        followDownload();
    }

    /** Whether play must stand still, having outrun the download of the other rooms. */
    boolean awaitsRooms() {
        World world = session.world();
        boolean needsRooms = deferred != null || world.progress.exit != null || !world.run.hub.isEmpty();
        return needsRooms && !host.hasAllFiles();
    }

    /** Tells the player of a wait for rooms, and does what was put off once they have come. */
    void followDownload() {
        if (isWaiting != awaitsRooms()) {
            isWaiting = !isWaiting;
            notices.toggle(WAITING, isWaiting);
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
            throw new IllegalStateException(WAITING + " A game with the manual attribute has every room when ready.");
        }
    }

    void downloadSave() {
        host.downloadSave(launcher.autosave.export());
    }

    /** Call when another page has changed the save. */
    public void storageChanged() {
        launcher.autosave.catchUp();
        settings.reload();
    }

    /** Saves if the game has come to a room or an orb, and passes on any trouble with that. */
    void keepProgress() {
        launcher.autosave.saveIfDue();
        for (SaveStore.Notice notice : launcher.store.takeNotices()) {
            notices.show(notice.text(), notice.offersFile());
            session.world().complain(notice.text());
        }
    }
}
