package orbfall.web.loop;

import orbfall.core.loading.OnDemand;
import orbfall.core.viewer.Playback;
import orbfall.core.viewer.SeekIndex;
import orbfall.web.page.ChangeDetector;
import orbfall.web.page.ViewerView;
import org.teavm.jso.browser.Performance;

/** One recording on the screen: it does as the viewer's controls say, a frame at a time. */
@OnDemand
final class Viewing {
    // Milliseconds of each frame that go to a seek or the index: while the picture stands, and while it moves.
    private static final double STILL_BUDGET_MS = 12;
    private static final double PLAYING_BUDGET_MS = 3;

    final Playback playback;

    private final ViewerView view;
    private final Presenter presenter;
    private final FixedStep clock = new FixedStep();
    private final ChangeDetector position = new ChangeDetector();
    private final ChangeDetector progress = new ChangeDetector();
    private final ChangeDetector room = new ChangeDetector();
    private int roomChangesShown;
    private boolean isPlaying;

    /** Whether the HUD has yet to hear of a seek. */
    private boolean hasJumped;

    Viewing(Playback playback, ViewerView view, Presenter presenter) {
        this.playback = playback;
        this.view = view;
        this.presenter = presenter;
        presenter.watch(view.getHud());
        handOutEvents();
    }

    /** Does a frame's work, and says whether there is anything new to draw. {@code gameSpeed} is the player's setting. */
    boolean advance(double nowMs, double gameSpeed) {
        int wanted = view.takeSeek();
        if (wanted >= 0) {
            seek(wanted);
        }
        boolean wasSeeking = playback.isSeeking();
        isPlaying = !wasSeeking && view.getSpeed() > 0;
        if (isPlaying) {
            for (int due = clock.ticksDue(nowMs, gameSpeed * view.getSpeed()); due > 0 && isPlaying; due--) {
                isPlaying = play();
            }
        } else {
            clock.interrupt();
        }
        work(isPlaying ? PLAYING_BUDGET_MS : STILL_BUDGET_MS);
        hasJumped |= wasSeeking;
        // A seek is drawn when it arrives, and also as it is asked for, so that a drag along the bar shows the way.
        return wanted >= 0 || (!playback.isSeeking() && (wasSeeking || view.getSpeed() > 0));
    }

    void draw() {
        if (hasJumped) {
            presenter.watch(view.getHud());
        }
        presenter.draw(playback.world(), isPlaying ? clock.between() : 1);
        if (hasJumped) {
            // A line is typed out by ticks, and none may follow.
            view.getHud().getDialogue().readOn();
            hasJumped = playback.isSeeking();
        }
    }

    /** Brings the controls up to date. They may answer by closing the viewer. */
    void report() {
        SeekIndex index = playback.index;
        for (; roomChangesShown < index.roomChanges().size(); roomChangesShown++) {
            view.addRoomChange(index.roomChanges().get(roomChangesShown));
        }
        if (room.changes(playback.world().level)) {
            view.nameRoom(playback.world().level.name());
        }
        if (progress.changes(index.ticks(), index.isComplete() ? 1 : 0)) {
            view.showIndex(index.ticks(), index.length(), index.isComplete(), index.endsDifferently());
        }
        if (position.changes(index.isComplete(), playback.position(), playback.isSeeking() ? 1 : 0)) {
            view.showPosition(playback.position(), playback.isSeeking());
        }
    }

    /** A step forward is played, so that it has its sparks and its sounds. */
    private void seek(int tick) {
        if (tick == playback.position() + 1 && !playback.isSeeking()) {
            play();
        } else {
            playback.seek(tick);
        }
    }

    private boolean play() {
        boolean hasPlayed = playback.play();
        if (hasPlayed) {
            presenter.tick(playback.world());
            handOutEvents();
        }
        return hasPlayed;
    }

    private void handOutEvents() {
        presenter.observe(playback.world(), playback.events());
        playback.events().clear();
    }

    /** It stops as a seek arrives, so that the picture does not wait for the index. */
    private void work(double budgetMs) {
        double deadline = Performance.now() + budgetMs;
        boolean wasSeeking = playback.isSeeking();
        boolean hasMore = true;
        while (hasMore && playback.isSeeking() == wasSeeking && Performance.now() < deadline) {
            hasMore = playback.work();
        }
    }
}
