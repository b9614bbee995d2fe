package orbfall.web.loop;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import orbfall.core.event.Events;
import orbfall.core.input.Input;
import orbfall.core.json.Json;
import orbfall.core.loading.OnDemand;
import orbfall.core.race.Trial;
import orbfall.core.session.Launcher;
import orbfall.core.session.Session;
import orbfall.core.world.World;
import orbfall.web.input.DeviceState;
import orbfall.web.input.InputSystem;
import orbfall.web.input.Joining;
import orbfall.web.input.Rebinding;
import orbfall.web.page.Host;
import orbfall.web.page.Listeners;
import orbfall.web.page.Page;
import orbfall.web.screen.ScreenData;
import orbfall.web.settings.Option;
import orbfall.web.settings.Settings;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.browser.AnimationFrameCallback;
import org.teavm.jso.browser.Performance;
import org.teavm.jso.browser.Window;

/** The loop of one game on one page: devices, then rules, then scene, sound, HUD and host. */
public final class GameLoop {
    public final SessionController sessions;
    public final Viewer viewer;
    public final HostCommands commands;

    private final Host host;
    private final boolean isManual;
    private final Settings settings;
    private final Display display;
    private final Presenter presenter;
    private final Rebinding rebinding;
    private final ScreenFlow screenFlow;
    private final RewindController rewinder;
    private final InputSystem inputSystem;
    private final FixedStep clock = new FixedStep();
    private final AnimationFrameCallback frameCallback = this::onFrame;

    private boolean closed;
    private boolean wantsFrame = true;
    private boolean hasDrawn;
    private boolean isInView;
    private int nextFrame;
    private int settingsApplied;
    private double tickMs;
    private double frameMs;

    public GameLoop(Host host, Launcher launcher, Session first) {
        this.host = host;
        isManual = host.isManual();
        Listeners listeners = host.getListeners();
        settings = new Settings(launcher.store);
        settings.suggest(Option.QUALITY, Math.max(0, Option.QUALITIES.indexOf(host.getQuality())));
        settings.suggest(Option.REDUCED_MOTION, Page.matchesMedia("(prefers-reduced-motion: reduce)") ? 1 : 0);
        display = new Display(host, settings, listeners, this::graphicsLost, this::pause);
        DeviceState devices = new DeviceState(settings, Page.isTouchScreen());
        rebinding = new Rebinding(devices);
        rebinding.setOnChange(this::showSettings);
        presenter = new Presenter(host, settings, display);
        screenFlow = new ScreenFlow(host, new ScreenData(launcher), display, this::session, this::screenChanged);
        sessions = new SessionController(host, launcher, first, settings, screenFlow, presenter.hud.notices);
        viewer = new Viewer(host, launcher.content, screenFlow, presenter);
        rewinder = new RewindController(host, settings, sessions, screenFlow, presenter);
        Runnable redraw = () -> wantsFrame = true;
        SessionRoster roster = new SessionRoster(host, sessions, screenFlow, redraw);
        Joining joining = new Joining(devices, roster);
        commands = new HostCommands(sessions, screenFlow, roster, joining, rewinder, viewer, redraw);
        MenuActions menuActions = new MenuActions(
                host.getScreens(), sessions, screenFlow, settings, rebinding, joining, presenter, viewer);
        host.getScreens().listen((command, subject, value) -> {
            if (command.equals("rewind")) {
                rewinder.giveSecondChance();
            } else {
                menuActions.act(command, subject, value);
            }
            applySettings();
        });
        inputSystem = new InputSystem(host, devices, rebinding, joining, menuActions);
        nextFrame = host.requestFrame(frameCallback);
    }

    public void pause() {
        screenFlow.pause("");
        wantsFrame = true;
    }

    public void resume() {
        screenFlow.resume();
    }

    /** Runs ticks now, with the given inputs, by seat, or else the devices', and gives each event as JSON. */
    public void step(int ticks, @Nullable List<Input> inputs, Consumer<String> collector) {
        screenFlow.forbidAfterFault();
        screenFlow.closeViewer();
        followThePage(Performance.now());
        publish().forEach(collector);
        wantsFrame = true;
        for (int i = 0; i < ticks && !closed && !screenFlow.hasFault(); i++) {
            sessions.demandRooms();
            tick(inputs == null ? readDevices() : inputs).forEach(collector);
        }
        sessions.followDownload();
    }

    /** Sets the session aside for a race. */
    @OnDemand
    public void race(Trial trial) {
        sessions.startRace(trial, presenter);
    }

    public Json stats() {
        return Json.object()
                .put("tickMs", tickMs)
                .put("frameMs", frameMs)
                .put("drawCalls", display.drawCalls())
                .put("triangles", display.triangles())
                .put("entities", world().entities.size());
    }

    /** Call when the element has changed its size. */
    public void resize() {
        presenter.measure();
        wantsFrame = true;
    }

    /** Frees the frames and the sound. */
    public void close() {
        closed = true;
        commands.close();
        Window.cancelAnimationFrame(nextFrame);
        presenter.audio.close();
    }

    private void screenChanged() {
        viewer.followScreens();
        presenter.setScreen(screenFlow.screens.top(), screenFlow.isAtTitle());
        rebinding.stop();
        releaseInput();
        wantsFrame = true;
    }

    /** Cancels the presses in hand, and forgets the time that has passed: the player's attention has been elsewhere. */
    private void releaseInput() {
        inputSystem.cancelPresses();
        clock.interrupt();
    }

    private Session session() {
        return sessions.session();
    }

    private World world() {
        return session().world();
    }

    private void graphicsLost() {
        screenFlow.pause("pause.graphics_lost");
    }

    private boolean isRunning() {
        return !closed
                && !screenFlow.hasFault()
                && isInView
                && !sessions.awaitsRooms()
                && !isManual
                && screenFlow.letsTimePass();
    }

    /** Runs on every animation frame, even while paused, as a gamepad has to be polled. */
    private void onFrame(double nowMs) {
        nextFrame = host.requestFrame(frameCallback);
        if (screenFlow.hasFault()) {
            inputSystem.readPads(nowMs);
            presenter.audio.setWanted(false);
            sessions.followDownload();
            return;
        }
        followThePage(nowMs);
        if (!closed) {
            sessions.retrySaving(nowMs);
            sessions.followDownload();
        }
        boolean wasRewinding = rewinder.isRewinding();
        boolean isRewinding = rewinder.onFrame(nowMs, isRunning(), inputSystem::isRewindHeld);
        if (wasRewinding && !isRewinding) {
            releaseInput();
        }
        if (isRewinding) {
            wantsFrame = true;
        } else if (viewer.isOpen() && isInView && !closed) {
            boolean hasNews = viewer.advance(nowMs, settings.share(Option.SPEED));
            wantsFrame |= hasNews;
        } else if (isRunning()) {
            display.noteFrameTime(clock.sinceLastFrame(nowMs));
            wantsFrame = true;
            int speedUp = inputSystem.speed();
            int due = clock.ticksDue(nowMs, settings.share(Option.SPEED) * speedUp);
            // A listener may pause, reload or remove the game in any tick, and a hurried scene may end in any.
            for (; due > 0 && isRunning() && inputSystem.speed() >= speedUp; due--) {
                tick(readDevices());
            }
        }
        if (wantsFrame && !closed) {
            draw();
        }
    }

    private void draw() {
        wantsFrame = false;
        double began = Performance.now();
        RaceController race = sessions.race();
        if (viewer.isOpen()) {
            viewer.draw();
        } else if (race != null) {
            race.draw(isManual ? 1 : clock.between());
        } else {
            float between = rewinder.isRewinding() ? rewinder.between() : clock.between();
            presenter.draw(world(), isManual ? 1 : between);
        }
        frameMs = Performance.now() - began;
        if (!hasDrawn) {
            hasDrawn = true;
            host.firstFrameDrawn();
        }
    }

    /** Takes in the pads, the settings, and whether sound is wanted. */
    private void followThePage(double nowMs) {
        followView();
        inputSystem.readPads(nowMs);
        applySettings();
        presenter.audio.setWanted(!closed && isInView && !host.isMuted() && !screenFlow.isAway() && host.hasAllFiles());
        presenter.audio.playMusic(viewer.worldOr(world()), screenFlow.isAtTitle());
    }

    /** Time stands while the game cannot be seen. If it was being played, the player says when it goes on. */
    private void followView() {
        boolean wasInView = isInView;
        isInView = isManual || host.isInView();
        if (wasInView && !isInView) {
            releaseInput();
            if (Page.holdsFocus(host.getElement())) {
                screenFlow.interrupt();
            }
        }
    }

    private void applySettings() {
        if (settingsApplied != settings.revision()) {
            settingsApplied = settings.revision();
            presenter.applySettings();
            showSettings();
            wantsFrame = true;
        }
    }

    private void showSettings() {
        host.getScreens().showSettings(ScreenData.settings(settings, rebinding).toString());
    }

    /** The inputs for the next tick. A click on an answer is no button, so it goes to the rules as a call. */
    private List<Input> readDevices() {
        int answer = inputSystem.takeClickedAnswer(world());
        if (answer >= 0 && !session().isReplaying()) {
            session().choose(answer);
        }
        return inputSystem.poll(world());
    }

    private List<String> tick(List<Input> inputs) {
        sessions.applyAssists(rewinder.isOffered());
        double began = Performance.now();
        RaceController race = sessions.race();
        try {
            if (race == null) {
                session().tick(inputs);
            } else {
                race.tick(inputs.isEmpty() ? Input.NONE : inputs.get(0));
            }
        } catch (RuntimeException e) {
            // The bridge would take some exceptions for a refusal, and play on from half a tick.
            throw new AssertionError(e);
        }
        tickMs = Performance.now() - began;
        if (race == null) {
            presenter.tick(world());
            rewinder.tick(world());
            screenFlow.tick();
        }
        return publish();
    }

    /** Hands out the events. The host comes last, when nothing is half done, as its listeners may call back in. */
    private List<String> publish() {
        sessions.keepProgress();
        Events events = session().events();
        presenter.observe(world(), events);
        screenFlow.observe(events);
        sessions.observe(events);
        List<String> published = new ArrayList<>();
        events.forEachPublic(event -> published.add(event.toString()));
        events.clear();
        for (String event : published) {
            host.publish(event);
        }
        return published;
    }
}
