package orbfall.web.loop;

import orbfall.core.input.Input;
import orbfall.core.loading.OnDemand;
import orbfall.core.race.Course;
import orbfall.core.race.Race;
import orbfall.core.race.TimeTrial;
import orbfall.core.replay.Replay;
import orbfall.core.session.Launcher;
import orbfall.core.session.Session;
import orbfall.core.world.World;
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
    private final Launcher launcher;
    private final Settings settings;
    private final ScreenFlow screenFlow;
    private final Presenter presenter;
    private final RaceView view;
    private final ChangeDetector isReady = new ChangeDetector();
    private TimeTrial trial;
    private @Nullable GhostFigure ghostFigure;

    /** Whether the last tick ran. If not, there is nothing to draw between. */
    private boolean isMoving;

    /** Call {@link #retry} to begin. */
    RaceController(
            String course,
            Launcher launcher,
            Settings settings,
            ScreenFlow screenFlow,
            Presenter presenter,
            RaceView view) {
        this.launcher = launcher;
        this.settings = settings;
        this.screenFlow = screenFlow;
        this.presenter = presenter;
        this.view = view;
        trial = new TimeTrial(Course.of(course), launcher.content, launcher.store, hasNoDamage(), isSlowed());
    }

    Session session() {
        return trial.race.session;
    }

    void watchBest(Viewer viewer) {
        Replay best = trial.bestReplay();
        if (best != null) {
            viewer.watch(best, "race.best_run");
        }
    }

    /** Goes to the start line, with the assists that are now on. */
    void retry() {
        if (trial.hasAssists(hasNoDamage(), isSlowed())) {
            trial.retry();
        } else {
            trial = new TimeTrial(trial.course, launcher.content, launcher.store, hasNoDamage(), isSlowed());
        }
        Race ghost = trial.ghost();
        ghostFigure = ghost == null ? null : new GhostFigure(ghost.world(), presenter.looks);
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
        } else if (trial.race.state() != Race.State.RUNNING || !trial.hasAssists(hasNoDamage(), isSlowed())) {
            retry();
        }
        isMoving = trial.tick(input);
        if (isReady.changes(trial.isReady())) {
            view.showReady(trial.isReady());
        }
        if (isMoving) {
            presenter.tick(trial.race.world());
            view.showTime(trial.race.ticks());
            if (trial.bestSplit() > 0) {
                view.showSplit(trial.race.ticks(), trial.bestSplit());
            }
        }
        if (trial.race.state() == Race.State.FINISHED) {
            screenFlow.screens.open(Screen.RACE_RESULT);
        }
    }

    void draw(float between) {
        float shown = isMoving ? between : 1;
        presenter.draw(trial.race.world(), shown, frame -> drawGhost(frame, shown));
    }

    private void drawGhost(Frame frame, float between) {
        Race ghost = trial.ghost();
        if (ghost != null && ghostFigure != null) {
            World real = trial.race.world();
            ghostFigure.draw(frame, real, ghost.state() == Race.State.RUNNING ? between : 1);
        }
    }

    private boolean hasNoDamage() {
        return settings.isOn(Option.NO_DAMAGE);
    }

    private boolean isSlowed() {
        return settings.share(Option.SPEED) < 1;
    }
}
