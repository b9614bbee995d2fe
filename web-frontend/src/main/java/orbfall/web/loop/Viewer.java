package orbfall.web.loop;

import orbfall.core.level.Content;
import orbfall.core.session.Demonstration;
import orbfall.core.world.World;
import orbfall.web.screen.Screen;
import org.jspecify.annotations.Nullable;

/** Shows a game that is only watched, in place of the real one. Neither the save nor the host hears of it. */
final class Viewer {
    private final Content content;
    private final ScreenFlow screenFlow;
    private final Presenter presenter;
    private final FixedStep clock = new FixedStep();
    private @Nullable Demonstration watched;

    Viewer(Content content, ScreenFlow screenFlow, Presenter presenter) {
        this.content = content;
        this.screenFlow = screenFlow;
        this.presenter = presenter;
    }

    boolean isOpen() {
        return watched != null;
    }

    /** Call when a screen has opened or closed. */
    void followScreens(World real) {
        boolean isShowMe = screenFlow.screens.top() == Screen.DEMONSTRATION;
        if (isShowMe != isOpen()) {
            watched = isShowMe ? new Demonstration(real, content) : null;
            clock.interrupt();
        }
    }

    /** Runs the ticks that a frame owes. */
    void advance(double nowMs, double speed) {
        for (int due = clock.ticksDue(nowMs, speed); due > 0 && watched != null; due--) {
            watched.tick();
            presenter.tick(watched.world());
            presenter.observe(watched.world(), watched.events());
            watched.events().clear();
            if (watched.isOver()) {
                screenFlow.endDemonstration();
            }
        }
    }

    void draw() {
        if (watched != null) {
            presenter.draw(watched.world(), clock.between());
        }
    }
}
