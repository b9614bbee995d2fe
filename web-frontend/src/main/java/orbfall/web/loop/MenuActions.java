package orbfall.web.loop;

import static java.util.Objects.requireNonNull;

import java.util.List;
import orbfall.core.json.Words;
import orbfall.web.audio.Audio;
import orbfall.web.input.Control;
import orbfall.web.input.InputHandler;
import orbfall.web.input.MenuCommand;
import orbfall.web.page.Host;
import orbfall.web.page.Listeners;
import orbfall.web.page.Page;
import orbfall.web.screen.Pages;
import orbfall.web.screen.Screen;
import orbfall.web.screen.ScreenStack;
import orbfall.web.ui.Hud;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSObject;
import org.teavm.jso.dom.html.HTMLElement;

/** What each button and command does. */
final class MenuActions implements InputHandler {
    private static final List<String> CONFIRMING_BUTTONS = List.of("new-game", "confirm", "restore");

    private final Host host;
    private final SessionController sessions;
    private final ScreenFlow screenFlow;
    private final ScreenStack screens;
    private final Pages pages;
    private final Hud hud;
    private final Audio audio;

    MenuActions(
            Host host,
            SessionController sessions,
            ScreenFlow screenFlow,
            Pages pages,
            Presenter presenter,
            Listeners listeners) {
        this.host = host;
        this.sessions = sessions;
        this.screenFlow = screenFlow;
        screens = screenFlow.screens;
        this.pages = pages;
        hud = presenter.hud;
        audio = presenter.audio;
        // One listener serves the buttons that pages add later too.
        listeners.add(host.getOverlay(), "click", event -> {
            HTMLElement button = commandButton(event);
            if (button != null) {
                click(button, clickCount(event));
            }
        });
    }

    @Override
    public boolean isInMenu() {
        return screens.top() != null;
    }

    @Override
    public boolean obey(MenuCommand command) {
        Screen top = screens.top();
        if (top == null) {
            return obeyInPlay(command);
        }
        if (screenFlow.ignoresPresses()) {
            return true;
        }
        switch (command) {
            case UP, DOWN -> move(command == MenuCommand.UP ? -1 : 1);
            case LEFT, RIGHT -> {
                if (top == Screen.START) {
                    // Whoever tries to walk wants to play, and the same press takes their first step.
                    screenFlow.resume();
                    return false;
                }
                int step = command == MenuCommand.LEFT ? -1 : 1;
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
    public void interrupted() {
        screenFlow.interrupt();
        // A hidden page gets no more frames in which to notice.
        audio.setWanted(false);
    }

    @Override
    public void padLost() {
        if (!screenFlow.isAtTitle()) {
            screenFlow.pause("The controller has been disconnected.");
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

    private void click(HTMLElement element, int clicks) {
        String button = element.getAttribute("data-command");
        // A double click must not confirm what its first click asked about.
        if (screenFlow.ignoresPresses() || (clicks > 1 && CONFIRMING_BUTTONS.contains(button))) {
            return;
        }
        // The button may be about to be hidden, and would take the keyboard with it.
        if (screens.top() == null || button.equals("dismiss") || !Page.holdsFocus(host.getElement())) {
            Page.focus(host.getElement());
        }
        gestured();
        audio.playInterface("confirm");
        if (button.equals("restore")) {
            sessions.restore(pages.earlierRuns.runOf(element));
        } else {
            press(button);
        }
    }

    private boolean obeyInPlay(MenuCommand command) {
        if (command == MenuCommand.PAUSE || command == MenuCommand.MAP) {
            audio.playInterface("confirm");
            press(Words.of(command));
            return true;
        }
        boolean playsAgain = command == MenuCommand.CONFIRM && hud.offersAgain();
        if (playsAgain) {
            sessions.newRun();
        }
        return playsAgain;
    }

    private void move(int step) {
        screens.move(step);
        audio.playInterface("move");
    }

    private void leave(Screen top, MenuCommand command) {
        if (top.canBeLeft() && (command != MenuCommand.MAP || top == Screen.MAP)) {
            audio.playInterface("back");
            press(top == Screen.PAUSE && !screens.has(Screen.START) ? "resume" : "back");
        } else if (!top.canBeLeft() && command == MenuCommand.PAUSE) {
            screens.confirm();
        }
    }

    private void press(String button) {
        switch (button) {
            case "resume" -> screenFlow.resume();
            case "pause" -> screenFlow.pause("");
            case "back" -> screens.close(requireNonNull(screens.top()));
            case "map" -> screens.open(Screen.MAP);
            case "last-dialogue" -> screens.open(Screen.LAST_DIALOGUE);
            case "show-me" -> screens.open(Screen.DEMONSTRATION);
            case "other-mode" -> sessions.changeMode();
            case "title" -> sessions.confirmIfInBrawl("End it", sessions::showTitle);
            case "earlier-runs" -> sessions.whenRoomsHaveCome(() -> screens.open(Screen.EARLIER_RUNS));
            case "confirm" -> {
                screens.close(Screen.CONFIRM);
                pages.confirm.accept();
            }
            case "survey" -> screens.open(Screen.SURVEY);
            case "settings" -> screens.open(Screen.SETTINGS);
            case "controls" -> screens.open(Screen.CONTROLS);
            case "bind-all" -> pages.controls.await(Control.ALL);
            case "reset-controls" -> pages.controls.reset();
            case "restart" -> sessions.confirmIfInBrawl("Restart", sessions::restartRoom);
            case "hub" -> sessions.returnToHub();
            case "play-again" -> sessions.newRun();
            case "new-game" -> {
                if (pages.confirmsNewGame()) {
                    sessions.newRun();
                }
            }
            case "export" -> sessions.downloadSave();
            case "export-fault" -> sessions.downloadReplay();
            case "import" -> host.chooseSave();
            case "full-screen" -> Page.toggleFullScreen(host.getElement());
            case "dismiss" -> hud.notices.dismiss();
            default -> throw new IllegalArgumentException(button);
        }
    }

    @JSBody(params = "click", script = "return click.target.closest('[data-command]');")
    private static native @Nullable HTMLElement commandButton(JSObject click);

    @JSBody(params = "click", script = "return click.detail;")
    private static native int clickCount(JSObject click);
}
