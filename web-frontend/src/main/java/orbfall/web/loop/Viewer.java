package orbfall.web.loop;

import java.util.List;
import orbfall.core.json.BadFileException;
import orbfall.core.json.Problems;
import orbfall.core.level.Content;
import orbfall.core.level.Level;
import orbfall.core.loading.OnDemand;
import orbfall.core.replay.Replay;
import orbfall.core.session.Session;
import orbfall.core.viewer.Demonstration;
import orbfall.core.viewer.Playback;
import orbfall.core.viewer.PlaybackSource;
import orbfall.core.viewer.ReplaySource;
import orbfall.core.world.World;
import orbfall.web.content.DeferredWalkthroughs;
import orbfall.web.page.Host;
import orbfall.web.page.ViewerView;
import orbfall.web.screen.Screen;
import org.jspecify.annotations.Nullable;

/** Opens and closes the replay viewer, which shows a game in place of the real one. Neither the save nor the host hears of it. */
public final class Viewer {
    private final Host host;
    private final Content content;
    private final ScreenFlow screenFlow;
    private final Presenter presenter;
    private @Nullable Viewing viewing;

    /** What is being watched, unless that is "Show me". */
    private @Nullable Replay replay;

    Viewer(Host host, Content content, ScreenFlow screenFlow, Presenter presenter) {
        this.host = host;
        this.content = content;
        this.screenFlow = screenFlow;
        this.presenter = presenter;
    }

    /** Shows a replay file, and returns its warnings, or throws what is wrong with it. The title is a string's key. */
    @OnDemand
    public List<String> watch(String text, String title) {
        Problems problems = new Problems("replay");
        watch(Replay.read(text, content, script -> true, problems), title);
        return problems.warnings();
    }

    /** Call after an exception or a trap. Says whether it was only the watched game's, and is dealt with. */
    public boolean absorbFault() {
        return viewing != null && viewing.playback.index.absorbFault();
    }

    @OnDemand
    void watchRun(Session real) {
        watch(real.toReplay(), "viewer.own");
    }

    @OnDemand
    void showMe(World real) {
        Level level = DeferredWalkthroughs.restore(real.level, content, host::file);
        open(new Demonstration(level, real.run, content), null, "demonstration.title");
    }

    void download() {
        try {
            if (replay != null) {
                host.offerFile(content.game.id() + "-replay.json", replay.toText());
            }
        } catch (BadFileException e) {
            presenter.hud.notices.show("saving.no_replay", /* offersFile= */ false, String.valueOf(e.getMessage()));
        }
    }

    boolean isOpen() {
        return viewing != null;
    }

    /** The world that is on the screen. */
    World worldOr(World real) {
        return viewing == null ? real : viewing.playback.world();
    }

    /** Call when a screen has opened or closed. */
    void followScreens() {
        if (viewing != null && screenFlow.screens.top() != Screen.VIEWER) {
            viewing = null;
            replay = null;
            presenter.watch(null);
            view().close();
            screenFlow.closeViewer();
        }
    }

    /** Does a frame's work, and says whether there is anything new to draw. */
    boolean advance(double nowMs, double gameSpeed) {
        Viewing shown = viewing;
        if (shown == null) {
            return false;
        }
        if (screenFlow.isAway()) {
            view().pause();
        }
        boolean hasNews = shown.advance(nowMs, gameSpeed);
        shown.report();
        return hasNews;
    }

    void draw() {
        if (viewing != null) {
            viewing.draw();
        }
    }

    @OnDemand
    void watch(Replay watched, String title) {
        open(new ReplaySource(watched, content), watched, title);
    }

    private void open(PlaybackSource source, @Nullable Replay watched, String title) {
        Playback playback = new Playback(source);
        screenFlow.makeWayForViewer();
        view().open(title, /* isShowMe= */ watched == null);
        screenFlow.screens.open(Screen.VIEWER);
        replay = watched;
        viewing = new Viewing(playback, view(), presenter);
    }

    private ViewerView view() {
        return host.getScreens().getViewer();
    }
}
