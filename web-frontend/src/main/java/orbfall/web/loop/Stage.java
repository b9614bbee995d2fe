package orbfall.web.loop;

import java.util.ArrayList;
import java.util.List;
import orbfall.core.event.Events;
import orbfall.core.input.Input;
import orbfall.core.json.Json;
import orbfall.core.run.SaveStore;
import orbfall.core.session.Launcher;
import orbfall.core.session.Session;
import orbfall.core.session.Snapshot;
import orbfall.render.Frame;
import orbfall.web.input.Keyboard;
import orbfall.web.look.Looks;
import orbfall.web.page.Host;
import orbfall.web.page.Listeners;
import orbfall.web.scene.Scene;
import orbfall.web.ui.Hud;
import orbfall.web.ui.Pause;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.browser.Performance;
import org.teavm.jso.browser.Window;

/** One game on one page: devices, then rules, then scene, HUD and host. */
public final class Stage {
    private static final int NO_FRAME = 0;

    private final Host host;
    private final Launcher launcher;
    private final Looks looks;
    private final Display display;
    private final Hud hud;
    private final Keyboard keyboard = new Keyboard();
    private final Listeners listeners = new Listeners();
    private final FixedStep clock = new FixedStep();
    private final Frame frame = new Frame();

    private Session session;
    private Scene scene;
    private boolean paused;
    private boolean closed;
    private int requestedFrame = NO_FRAME;
    private double tickMs;
    private double frameMs;

    /** {@code playAgain} is for the button that offers a fresh run. */
    public Stage(Host host, Launcher launcher, Session first, Runnable playAgain) {
        this.launcher = launcher;
        this.host = host;
        session = first;
        looks = new Looks(host::file);
        display = new Display(host, listeners, () -> pause(Pause.GRAPHICS_LOST), this::graphicsRestored);
        hud = new Hud(
                host,
                listeners,
                new Hud.Commands(
                        this::resume,
                        this::restart,
                        this::returnToHub,
                        playAgain,
                        () -> host.downloadSave(launcher.exportSave()),
                        host::chooseSave));
        scene = new Scene(first.world(), looks);
        new PageInput(host, keyboard, hud, () -> pause(Pause.ASKED), this::togglePause).listen(listeners);
        requestFrame();
    }

    public Session session() {
        return session;
    }

    /** Swaps in another game. */
    public void play(Session next) {
        session = next;
        followRoom();
        resume();
    }

    public void restart() {
        session.restartRoom();
        followRoom();
        resume();
    }

    private void returnToHub() {
        session.returnToHub();
        followRoom();
        resume();
    }

    /** Saves if the game has come to a room or an orb, and passes on any trouble with that. */
    public void keepProgress() {
        launcher.saveIfDue();
        for (SaveStore.Notice notice : launcher.store.takeNotices()) {
            showTrouble(notice.text(), notice.offersFile());
            session.world().complain(notice.text());
        }
    }

    public void showTrouble(String trouble, boolean offersFile) {
        hud.showTrouble(trouble, offersFile);
    }

    public void pause(Pause reason) {
        paused = true;
        keyboard.releaseAll();
        hud.showPause(reason);
    }

    public void resume() {
        if (!display.isLost()) {
            paused = false;
            hud.hidePause();
            clock.interrupt();
            requestFrame();
        }
    }

    /** Runs ticks now, with the given input or else the devices', and returns their events. */
    public List<Json> step(int ticks, @Nullable Input input) {
        List<Json> events = new ArrayList<>(publish());
        for (int i = 0; i < ticks && !closed; i++) {
            events.addAll(tick(input == null ? keyboard.poll() : input));
        }
        requestFrame();
        return events;
    }

    public Json state() {
        return Snapshot.of(session.world(), paused);
    }

    public Json stats() {
        return Json.object()
                .put("tickMs", tickMs)
                .put("frameMs", frameMs)
                .put("drawCalls", display.drawCalls())
                .put("triangles", display.triangles())
                .put("entities", session.world().entities.size());
    }

    public void requestFrame() {
        if (requestedFrame == NO_FRAME && !closed) {
            requestedFrame = Window.requestAnimationFrame(this::onFrame);
        }
    }

    /** Frees the frame, the listeners and the GL context. */
    public void close() {
        closed = true;
        Window.cancelAnimationFrame(requestedFrame);
        listeners.removeAll();
        display.close();
    }

    private void togglePause() {
        if (paused) {
            resume();
        } else {
            pause(Pause.ASKED);
        }
    }

    private void graphicsRestored() {
        hud.showPause(Pause.ASKED);
        requestFrame();
    }

    private boolean isRunning() {
        return !paused && !closed && !host.isManual();
    }

    private void onFrame(double nowMs) {
        requestedFrame = NO_FRAME;
        // A listener may pause, reload or remove the game in any tick.
        for (int due = isRunning() ? clock.ticksDue(nowMs) : 0; due > 0 && isRunning(); due--) {
            tick(keyboard.poll());
        }
        if (!closed) {
            draw();
        }
        if (isRunning()) {
            requestFrame();
        }
    }

    private List<Json> tick(Input input) {
        double began = Performance.now();
        session.tick(input);
        tickMs = Performance.now() - began;
        followRoom();
        scene.tick();
        return publish();
    }

    /** Hands out the events. The host comes last, when nothing is half done, as its listeners may call back in. */
    private List<Json> publish() {
        keepProgress();
        Events events = session.events();
        scene.observe(events);
        List<Json> published = events.published();
        events.clear();
        for (Json event : published) {
            host.publish(event.toString());
        }
        return published;
    }

    private void followRoom() {
        if (scene.world != session.world()) {
            scene.discard();
            scene = new Scene(session.world(), looks);
        }
    }

    private void draw() {
        double began = Performance.now();
        float between = host.isManual() ? 1 : clock.between();
        scene.compose(frame, between, display.aspect());
        display.draw(frame);
        hud.update(scene, frame.camera, between);
        frameMs = Performance.now() - began;
        host.frameDrawn();
    }
}
