package orbfall.web.loop;

import static java.util.Objects.requireNonNull;

import orbfall.core.event.EventType;
import orbfall.core.event.Events;
import orbfall.core.json.Words;
import orbfall.core.model.Hold;
import orbfall.core.session.Session;
import orbfall.core.world.World;
import orbfall.web.audio.Audio;
import orbfall.web.input.Audience;
import orbfall.web.input.Command;
import orbfall.web.input.Control;
import orbfall.web.input.Device;
import orbfall.web.page.Host;
import orbfall.web.page.Listeners;
import orbfall.web.page.Page;
import orbfall.web.screen.Pages;
import orbfall.web.screen.Screen;
import orbfall.web.screen.Screens;
import orbfall.web.ui.Hud;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSObject;
import org.teavm.jso.browser.Performance;
import org.teavm.jso.dom.html.HTMLElement;

/** Decides which screen is shown, and what each button and command does. */
final class Director implements Audience {
    /** Part way through the fade of a lost life, while the player can still be seen. */
    private static final int GAME_OVER_AT = 10;

    /** From the end of a run to its screen, so that the moment can be seen. */
    private static final int ENDING_TICKS = 150;

    /** A screen that comes up by itself ignores presses for this long: they were meant for the fight. */
    private static final double DEAF_MS = 600;

    private final Stage stage;
    private final Host host;
    private final Hud hud;
    private final Audio audio;
    private final Screens screens;
    private final Pages pages;

    /** Whether the game is under the map's own hold, and not a script's or a host's. */
    private boolean holdsForMap;

    private boolean isInterrupted;
    private int ticksToEnding;
    private double deafUntil;
    private boolean isTitleLive;

    Director(Stage stage, Host host, Hud hud, Audio audio, Pages pages) {
        this.stage = stage;
        this.host = host;
        this.hud = hud;
        this.audio = audio;
        this.pages = pages;
        screens = new Screens(host, this::screenChanged);
    }

    void bindButtons(Listeners listeners) {
        for (HTMLElement button : Page.findAll(host.getOverlay(), "[data-command]")) {
            listeners.add(button, "click", event -> {
                String command = button.getAttribute("data-command");
                // The second click of a double one is no second thought.
                if (command.equals("new-game") && clickCount(event) > 1) {
                    return;
                }
                // The button may be about to be hidden, and would take the keyboard with it.
                if (screens.top() == null || command.equals("dismiss") || !Page.holdsFocus(host.getElement())) {
                    Page.focus(host.getElement());
                }
                gestured();
                audio.playInterface("confirm");
                press(command);
            });
        }
    }

    boolean isPaused() {
        return screens.has(Screen.PAUSE);
    }

    boolean isAtTitle() {
        return screens.has(Screen.START);
    }

    /** Whether the player has left, and nothing should be heard. */
    boolean isAway() {
        isInterrupted &= !Page.holdsFocus(host.getElement()) && screens.top() != null;
        return isInterrupted || Page.isHidden();
    }

    /** The title's scene is live for as long as nothing could harm the player in it. */
    boolean letsTimePass() {
        Screen top = screens.top();
        return top == null || holdsForMap || (top == Screen.START && isTitleLive && !world().isThreatened());
    }

    void endDemonstration() {
        screens.close(Screen.DEMONSTRATION);
    }

    /** {@code isLive} is for the start of a room, where nothing is yet in the air. */
    void showTitle(boolean isLive) {
        isTitleLive = isLive;
        screens.open(Screen.START);
    }

    void pause(String reason) {
        pages.setPauseReason(reason);
        endDemonstration();
        screens.close(Screen.SURVEY);
        if (!isPaused()) {
            screens.close(Screen.MAP);
            screens.open(Screen.PAUSE);
        }
    }

    void resume() {
        if (stage.canDraw()) {
            screens.closeAll();
        }
    }

    /** Call before the world is swapped for another, which has no hold to end. */
    void forgetRoom() {
        holdsForMap = false;
        ticksToEnding = 0;
    }

    /** Call when the host begins or ends a hold. Whatever is then in force is not the map's to end. */
    void yieldHold() {
        holdsForMap = false;
    }

    void observe(Events events) {
        for (int i = 0; i < events.size(); i++) {
            if (events.get(i).type == EventType.ENDING) {
                ticksToEnding = ENDING_TICKS;
            } else if (events.get(i).type == EventType.ROOM) {
                screens.close(Screen.GAME_OVER);
            }
        }
    }

    /** Call after each tick. A replay goes on by itself, so no screen waits for it. */
    void tick() {
        World world = world();
        if (world.run.lives == 0
                && world.progress.closing == GAME_OVER_AT
                && world.imposedHold == null
                && !stage.session().isReplaying()) {
            interruptWith(Screen.GAME_OVER);
        } else if (ticksToEnding > 0 && !world.dialogue.open && --ticksToEnding == 0) {
            interruptWith(Screen.ENDING);
        }
    }

    @Override
    public boolean isInMenu() {
        return screens.top() != null;
    }

    @Override
    public boolean obey(Command command) {
        Screen top = screens.top();
        if (top == null) {
            return obeyInPlay(command);
        }
        if (!top.canBeLeft() && Performance.now() < deafUntil) {
            return true;
        }
        switch (command) {
            case UP, DOWN -> move(command == Command.UP ? -1 : 1);
            case LEFT, RIGHT -> {
                if (top == Screen.START) {
                    // Whoever tries to walk wants to play, and the same press takes their first step.
                    resume();
                    return false;
                }
                int step = command == Command.LEFT ? -1 : 1;
                if (!screens.adjust(step)) {
                    move(step);
                }
            }
            case CONFIRM -> screens.confirm();
            case BACK, PAUSE, MAP -> leave(top, command);
        }
        return true;
    }

    @Override
    public boolean offer(Device device, String source) {
        return pages.controls.offer(device, source);
    }

    @Override
    public void interrupted() {
        stage.releaseInput();
        isInterrupted = true;
        if (screens.top() == null || screens.top() == Screen.DEMONSTRATION || holdsForMap) {
            pause("");
        }
        // A hidden page gets no more frames in which to notice.
        audio.setWanted(false);
    }

    @Override
    public void padLost() {
        if (!isAtTitle()) {
            pause("The controller has been disconnected.");
        }
    }

    @Override
    public void padUnknown() {
        hud.notices.show(
                "This controller's layout is unknown. If its buttons are wrong, set them under Settings, Controls.",
                false);
    }

    @Override
    public void gestured() {
        audio.wake();
    }

    private void interruptWith(Screen screen) {
        screens.open(screen);
        deafUntil = Performance.now() + DEAF_MS;
    }

    private boolean obeyInPlay(Command command) {
        if (command == Command.PAUSE || command == Command.MAP) {
            audio.playInterface("confirm");
            press(Words.of(command));
            return true;
        }
        boolean playsAgain = command == Command.CONFIRM && hud.offersAgain();
        if (playsAgain) {
            stage.newRun();
        }
        return playsAgain;
    }

    private void move(int step) {
        screens.move(step);
        audio.playInterface("move");
    }

    private void leave(Screen top, Command command) {
        if (top.canBeLeft() && (command != Command.MAP || top == Screen.MAP)) {
            audio.playInterface("back");
            press(top == Screen.PAUSE && !screens.has(Screen.START) ? "resume" : "back");
        } else if (!top.canBeLeft() && command == Command.PAUSE) {
            screens.confirm();
        }
    }

    private void press(String button) {
        switch (button) {
            case "resume" -> resume();
            case "pause" -> pause("");
            case "back" -> screens.close(requireNonNull(screens.top()));
            case "map" -> screens.open(Screen.MAP);
            case "show-me" -> screens.open(Screen.DEMONSTRATION);
            case "other-mode" -> stage.changeMode();
            case "title" -> {
                resume();
                showTitle(/* isLive= */ false);
            }
            case "survey" -> screens.open(Screen.SURVEY);
            case "settings" -> screens.open(Screen.SETTINGS);
            case "controls" -> screens.open(Screen.CONTROLS);
            case "bind-all" -> pages.controls.await(Control.ALL);
            case "reset-controls" -> pages.controls.reset();
            case "restart" -> stage.restart();
            case "hub" -> stage.returnToHub();
            case "play-again" -> stage.newRun();
            case "new-game" -> {
                if (pages.confirmsNewGame()) {
                    stage.newRun();
                }
            }
            case "export" -> stage.downloadSave();
            case "import" -> host.chooseSave();
            case "full-screen" -> Page.toggleFullScreen(host.getElement());
            case "dismiss" -> hud.notices.dismiss();
            default -> throw new IllegalArgumentException(button);
        }
    }

    private void screenChanged() {
        Session session = stage.session();
        // Over a replay, or another's hold, the map simply stops time.
        boolean wantsHold = (screens.top() == Screen.SURVEY || (screens.top() == Screen.MAP && !isPaused()))
                && !session.isReplaying();
        if (wantsHold != holdsForMap && (holdsForMap || world().imposedHold == null)) {
            holdsForMap = wantsHold;
            session.hold(wantsHold ? Hold.PAUSE : null);
        }

        pages.update(screens.top(), world(), hud.lastRemark());
        stage.screenChanged(screens.top());
    }

    private World world() {
        return stage.session().world();
    }

    @JSBody(params = "click", script = "return click.detail;")
    private static native int clickCount(JSObject click);
}
