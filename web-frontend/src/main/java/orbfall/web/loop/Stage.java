package orbfall.web.loop;

import java.util.ArrayList;
import java.util.List;
import orbfall.core.event.Events;
import orbfall.core.input.Input;
import orbfall.core.json.Json;
import orbfall.core.run.SaveStore;
import orbfall.core.session.Demonstration;
import orbfall.core.session.Launcher;
import orbfall.core.session.Session;
import orbfall.core.session.Snapshot;
import orbfall.web.input.Device;
import orbfall.web.input.Devices;
import orbfall.web.input.KeyInput;
import orbfall.web.input.PadInput;
import orbfall.web.input.Prompts;
import orbfall.web.input.TouchInput;
import orbfall.web.page.Host;
import orbfall.web.page.Listeners;
import orbfall.web.page.Page;
import orbfall.web.screen.ControlsPage;
import orbfall.web.screen.MapPage;
import orbfall.web.screen.Pages;
import orbfall.web.screen.Screen;
import orbfall.web.screen.SettingsPage;
import orbfall.web.settings.Option;
import orbfall.web.settings.Settings;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.browser.Performance;
import org.teavm.jso.browser.Window;
import org.teavm.jso.dom.html.HTMLElement;

/** One game on one page: devices, then rules, then scene, sound, HUD and host. */
public final class Stage {
    private final Host host;
    private final Launcher launcher;

    private final Settings settings;
    private final Devices devices;
    private final Display display;
    private final Presenter presenter;
    private final Pages pages;
    private final Director director;
    private final PadInput pads;
    private final TouchInput touch;
    private final Listeners listeners = new Listeners();
    private final FixedStep clock = new FixedStep();

    private Session session;
    private @Nullable Demonstration demonstration;
    private boolean closed;
    private boolean wantsFrame = true;
    private int nextFrame;
    private int settingsApplied;
    private double tickMs;
    private double frameMs;

    public Stage(Host host, Launcher launcher, Session first) {
        this.host = host;
        this.launcher = launcher;

        session = first;
        settings = new Settings(launcher.store);
        settings.suggest(Option.QUALITY, Math.max(0, Option.QUALITIES.indexOf(host.getQuality())));
        settings.suggest(Option.REDUCED_MOTION, Page.matchesMedia("(prefers-reduced-motion: reduce)") ? 1 : 0);
        display = new Display(host, settings, listeners, this::graphicsLost, this::pause);

        HTMLElement overlay = host.getOverlay();
        overlay.setInnerHTML(host.file("ui/icons.html") + host.file("ui/hud.html") + host.file("ui/screens.html"));
        devices = new Devices(settings, Page.matchesMedia("(pointer: coarse)") ? Device.TOUCH : Device.KEYBOARD);
        Prompts prompts = new Prompts(devices);
        presenter = new Presenter(host, settings, prompts, display);
        pages = new Pages(
                overlay,
                launcher,
                new SettingsPage(overlay, settings, listeners, this::optionChanged),
                new ControlsPage(overlay, devices, prompts, listeners),
                new MapPage(overlay, presenter.looks, prompts, listeners));
        director = new Director(this, host, presenter.hud, presenter.audio, pages);
        director.bindButtons(listeners);
        new KeyInput(devices, prompts, director).listen(host.getElement(), listeners);
        pads = new PadInput(host.getElement(), devices, director);
        touch = new TouchInput(host, devices, director, listeners);
        nextFrame = Window.requestAnimationFrame(this::onFrame);
    }

    public Session session() {
        return session;
    }

    /** Swaps in a game that has yet to be started, and starts it. */
    public void play(Session next, boolean showsTitle) {
        director.forgetRoom();
        session = next;
        director.resume();
        settings.reload();
        // After the rest, because the room's first scripts may call back in.
        next.start();
        if (showsTitle) {
            director.showTitle(/* isLive= */ true);
        }
        keepProgress();
    }

    public void restart() {
        session.restartRoom();
        director.forgetRoom();
        director.resume();
    }

    void returnToHub() {
        session.returnToHub();
        director.forgetRoom();
        director.resume();
    }

    void newRun() {
        play(launcher.newRun(host.seed()), /* showsTitle= */ false);
    }

    /** Goes from the adventure to a Brawl, or back to the adventure as it was saved. */
    void changeMode() {
        boolean isBrawl = session.world().level.arena() != null;
        play(
                isBrawl ? launcher.adventure(host.seed(), /* resumes= */ true) : launcher.brawl(host.seed()),
                /* showsTitle= */ false);
    }

    /** Follows the screen that is up, which may begin "Show me" or end it. */
    void screenChanged(@Nullable Screen top) {
        boolean isShowMe = top == Screen.DEMONSTRATION;
        if (isShowMe != (demonstration != null)) {
            demonstration = isShowMe ? new Demonstration(session.world(), launcher.content) : null;
        }
        presenter.setScreen(director.isAtTitle(), isShowMe);
        releaseInput();
        requestFrame();
    }

    void downloadSave() {
        host.downloadSave(launcher.exportSave());
    }

    /** Call when another page has changed the save. */
    public void catchUp() {
        launcher.catchUp();
        settings.reload();
        requestFrame();
    }

    public void showTrouble(String trouble, boolean offersFile) {
        presenter.hud.notices.show(trouble, offersFile);
    }

    public void pause() {
        director.pause("");
        requestFrame();
    }

    public void resume() {
        director.resume();
    }

    /** Runs ticks now, with the given input or else the devices', and returns their events. */
    public List<Json> step(int ticks, @Nullable Input input) {
        director.endDemonstration();
        pads.read(Performance.now());
        catchUpWithThePage();
        List<Json> events = new ArrayList<>(publish());
        for (int i = 0; i < ticks && !closed; i++) {
            events.addAll(tick(input == null ? poll() : input));
        }
        requestFrame();
        return events;
    }

    /** Makes one of the host's calls, and returns its answer. */
    public Json call(Json call) {
        requestFrame();
        Json answer = session.call(call);
        if (call.member("call").text.equals("hold")) {
            director.yieldHold();
        }
        return answer;
    }

    public Json state() {
        return Snapshot.of(session.world(), director.isPaused());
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
        wantsFrame = true;
    }

    /** Frees the frames, the sound, the listeners and the GL context. */
    public void close() {
        closed = true;
        Window.cancelAnimationFrame(nextFrame);
        listeners.removeAll();
        presenter.audio.close();
        display.close();
    }

    boolean canDraw() {
        return !display.isLost();
    }

    /** Lets go of all that is held, and forgets the time that has passed: the player's attention has been elsewhere. */
    void releaseInput() {
        devices.releaseAll();
        touch.releaseAll();
        clock.interrupt();
    }

    private void graphicsLost() {
        director.pause("The browser has reset its graphics. Your game is safe, and can go on when they return.");
    }

    private void optionChanged() {
        catchUpWithThePage();
        presenter.audio.playInterface("move");
        keepProgress();
    }

    private boolean isRunning() {
        return !closed && (demonstration != null || (!host.isManual() && director.letsTimePass()));
    }

    /** It runs while paused too, though it then draws nothing: a gamepad has to be asked. */
    private void onFrame(double nowMs) {
        nextFrame = Window.requestAnimationFrame(this::onFrame);
        pads.read(nowMs);
        catchUpWithThePage();
        if (isRunning()) {
            display.noteFrameTime(clock.sinceLastFrame(nowMs));
            requestFrame();
            // A listener may pause, reload or remove the game in any tick.
            for (int due = clock.ticksDue(nowMs, settings.share(Option.SPEED)); due > 0 && isRunning(); due--) {
                if (demonstration == null) {
                    tick(poll());
                } else {
                    show(demonstration);
                }
            }
        }
        if (wantsFrame && !closed) {
            wantsFrame = false;
            double began = Performance.now();
            presenter.draw(
                    demonstration == null ? session.world() : demonstration.world(),
                    host.isManual() && demonstration == null ? 1 : clock.between());
            frameMs = Performance.now() - began;
            host.frameDrawn();
        }
    }

    /** Takes in the settings, and whether sound is wanted. */
    private void catchUpWithThePage() {
        if (settingsApplied != settings.revision()) {
            settingsApplied = settings.revision();
            presenter.applySettings();
            pages.settingsChanged();
            requestFrame();
        }
        session.assist(settings.isOn(Option.NO_DAMAGE));

        presenter.audio.setWanted(!closed && !host.isMuted() && !director.isAway());
        presenter.audio.playMusic(session.world());
    }

    private Input poll() {
        return director.isInMenu() ? Input.NONE : devices.poll();
    }

    private List<Json> tick(Input input) {
        double began = Performance.now();
        session.tick(input);
        tickMs = Performance.now() - began;
        presenter.tick(session.world());
        director.tick();
        return publish();
    }

    /** Neither the save nor the host hears of it. */
    private void show(Demonstration shown) {
        shown.tick();
        presenter.tick(shown.world());
        presenter.observe(shown.world(), shown.events());
        shown.events().clear();
        if (shown.isOver()) {
            director.endDemonstration();
        }
    }

    /** Hands out the events. The host comes last, when nothing is half done, as its listeners may call back in. */
    private List<Json> publish() {
        keepProgress();
        Events events = session.events();
        presenter.observe(session.world(), events);
        director.observe(events);
        List<Json> published = events.published();
        events.clear();
        for (Json event : published) {
            host.publish(event.toString());
        }
        return published;
    }

    /** Saves if the game has come to a room or an orb, and passes on any trouble with that. */
    private void keepProgress() {
        launcher.saveIfDue();
        for (SaveStore.Notice notice : launcher.store.takeNotices()) {
            showTrouble(notice.text(), notice.offersFile());
            session.world().complain(notice.text());
        }
    }
}
