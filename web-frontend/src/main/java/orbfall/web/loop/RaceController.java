package orbfall.web.loop;

import orbfall.core.input.Input;
import orbfall.core.loading.OnDemand;
import orbfall.core.race.Attempt;
import orbfall.core.race.Course;
import orbfall.core.race.TimeTrial;
import orbfall.core.race.Trial;
import orbfall.core.replay.Replay;
import orbfall.core.session.Launcher;
import orbfall.core.session.Session;
import orbfall.render.Frame;
import orbfall.web.page.ChangeDetector;
import orbfall.web.page.RaceView;
import orbfall.web.scene.GhostFigure;
import orbfall.web.screen.Screen;
import orbfall.web.settings.Option;
import orbfall.web.settings.Settings;
import org.jspecify.annotations.Nullable;

/** Runs and shows a race, while the adventure waits. */
@OnDemand
final class RaceController {
    private final Settings settings;
    private final ScreenFlow screenFlow;
    private final Presenter presenter;
    private final RaceView view;
    private final ChangeDetector isReady = new ChangeDetector();
    private Trial trial;
    private @Nullable GhostFigure ghostFigure;

    /** Whether the last tick ran. If not, there is nothing to draw between. */
    private boolean isMoving;

    /** Call {@link #retry} to begin. */
    RaceController(Trial trial, Settings settings, ScreenFlow screenFlow, Presenter presenter, RaceView view) {
        this.trial = trial;
        this.settings = settings;
        this.screenFlow = screenFlow;
        this.presenter = presenter;
        this.view = view;
    }

    /** One of the adventure's courses, against the player's best. */
    @OnDemand
    static Trial trialOf(String course, Launcher launcher, Settings settings) {
        return new TimeTrial(
                Course.of(course), launcher.content, launcher.store, hasNoDamage(settings), isSlowed(settings));
    }

    Attempt attempt() {
        return trial.attempt();
    }

    Session session() {
        return attempt().session;
    }

    void watchBest(Viewer viewer) {
        Replay best = trial.bestReplay();
        if (best != null) {
            viewer.watch(best, "race.best_run");
        }
    }

    /** Goes to the start line, with the assists that are now on. */
    void retry() {
        trial = trial.retry(hasNoDamage(settings), isSlowed(settings));
        ghostFigure = null;
        isMoving = false;
        screenFlow.data.trial = trial;
        screenFlow.beginRoom();
        view.begin(trial.toJson().toString());
    }

    void end() {
        screenFlow.data.trial = null;
        view.end();
    }

    /** Nothing moves while a screen is up, even at a host's step. */
    void tick(Input input) {
        isMoving = false;
        if (screenFlow.screens.top() != null) {
            return;
        } else if (attempt().state() != Attempt.State.RUNNING
                || !trial.canGoOn(hasNoDamage(settings), isSlowed(settings))) {
            retry();
        }
        isMoving = trial.tick(input);
        if (isReady.changes(trial.isReady())) {
            view.showReady(trial.isReady());
        }
        if (isMoving) {
            presenter.tick(attempt().world());
            view.showTime(attempt().ticks());
            if (trial.bestSplit() > 0) {
                view.showSplit(attempt().ticks(), trial.bestSplit());
            }
        }
        if (attempt().state() == Attempt.State.FINISHED) {
            screenFlow.screens.open(Screen.RACE_RESULT);
        }
    }

    void draw(float between) {
        float shown = isMoving ? between : 1;
        presenter.draw(attempt().world(), shown, frame -> drawGhost(frame, shown));
    }

    private void drawGhost(Frame frame, float between) {
        Attempt ghost = trial.ghost();
        if (ghost == null) {
            return;
        }
        // A ghost that has lost a life is in another world.
        if (ghostFigure == null || ghostFigure.world != ghost.world()) {
            ghostFigure = new GhostFigure(ghost.world(), presenter.looks);
        }
        ghostFigure.draw(frame, attempt().world(), ghost.state() == Attempt.State.RUNNING ? between : 1);
    }

    private static boolean hasNoDamage(Settings settings) {
        return settings.isOn(Option.NO_DAMAGE);
    }

    private static boolean isSlowed(Settings settings) {
        return settings.share(Option.SPEED) < 1;
    }
}
