package orbfall.web.loop;

import static java.util.Objects.requireNonNull;

import java.util.List;
import orbfall.core.json.Words;
import orbfall.web.audio.Audio;
import orbfall.web.input.Control;
import orbfall.web.input.InputHandler;
import orbfall.web.input.Joining;
import orbfall.web.input.MenuCommand;
import orbfall.web.input.Rebinding;
import orbfall.web.page.ScreenView;
import orbfall.web.screen.Screen;
import orbfall.web.screen.ScreenStack;
import orbfall.web.settings.Option;
import orbfall.web.settings.Settings;
import orbfall.web.ui.Hud;

/** What each of the screens' commands does to the game. */
final class MenuActions implements InputHandler {
    private final ScreenView view;
    private final SessionController sessions;
    private final ScreenFlow screenFlow;
    private final ScreenStack screens;
    private final Settings settings;
    private final Rebinding rebinding;
    private final Joining joining;
    private final Presenter presenter;
    private final Viewer viewer;
    private final Hud hud;
    private final Audio audio;

    MenuActions(
            ScreenView view,
            SessionController sessions,
            ScreenFlow screenFlow,
            Settings settings,
            Rebinding rebinding,
            Joining joining,
            Presenter presenter,
            Viewer viewer) {
        this.view = view;
        this.sessions = sessions;
        this.screenFlow = screenFlow;
        screens = screenFlow.screens;
        this.settings = settings;
        this.rebinding = rebinding;
        this.joining = joining;
        this.presenter = presenter;
        this.viewer = viewer;
        hud = presenter.hud;
        audio = presenter.audio;
    }

    @Override
    public boolean isInMenu() {
        return screens.top() != null;
    }

    @Override
    public boolean obey(MenuCommand command) {
        if (isRetry(command)) {
            sessions.restartRoom();
            return true;
        } else if (isInMenu() || command == MenuCommand.PAUSE || command == MenuCommand.MAP) {
            return view.obey(Words.of(command));
        }
        boolean playsAgain = command == MenuCommand.CONFIRM && hud.offersAgain();
        if (playsAgain) {
            sessions.newRun();
        }
        return playsAgain;
    }

    /** A race has no map, so that control is Retry. So is Enter, unless it may be meant to turn a page. */
    private boolean isRetry(MenuCommand command) {
        boolean isMap = command == MenuCommand.MAP && (!isInMenu() || screens.top() == Screen.RACE_RESULT);
        boolean isEnter = command == MenuCommand.CONFIRM && !isInMenu();
        return sessions.isRacing() && (isMap || (isEnter && !sessions.session().world().dialogue.open));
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
            screenFlow.pause("pad.lost");
        }
    }

    @Override
    public void padUnknown() {
        hud.notices.show("pad.unknown", /* offersFile= */ false);
    }

    @Override
    public void gestured() {
        audio.wake();
    }

    /** See {@link ScreenView.Listener}. */
    void act(String command, String subject, int value) {
        switch (command) {
            case "resume" -> {
                if (screens.top() == Screen.GAME_OVER && sessions.isInOwnBrawl()) {
                    sessions.newRun();
                } else {
                    screenFlow.resume();
                }
            }
            case "pause" -> screenFlow.pause("");
            case "back" -> screenFlow.goBack();
            case "map" -> screens.open(sessions.session().world().level.isBrawl() ? Screen.SURVEY : Screen.MAP);
            case "survey" -> screens.open(Screen.SURVEY);
            case "show-me" ->
                sessions.whenWalkthroughsHaveCome(
                        () -> viewer.showMe(sessions.session().world()));
            case "watch" -> sessions.whenExtrasHaveCome(() -> viewer.watchRun(sessions.session()));
            case "save-watched" -> viewer.download();
            case "other-mode" -> sessions.changeMode();
            case "daily" -> screens.open(Screen.DAILY);
            case "play-daily" -> sessions.playDailyBrawl();
            case "title" -> sessions.confirmIfInBrawl("confirm.end", sessions::showTitle);
            case "restart" -> sessions.confirmIfInBrawl("confirm.restart", sessions::restartRoom);
            case "race" -> sessions.startRace(subject, presenter);
            case "retry" -> sessions.restartRoom();
            case "watch-best" -> requireNonNull(sessions.race()).watchBest(viewer);
            case "leave-race" -> sessions.leaveRace();
            case "confirm" -> screenFlow.agree();
            case "hub" -> sessions.returnToHub();
            case "new-game", "play-again" -> sessions.newRun();
            case "earlier-runs" -> sessions.whenRoomsHaveCome(() -> screens.open(Screen.EARLIER_RUNS));
            case "restore" -> sessions.restore(screenFlow.data.earlierRun(value));
            case "export" -> sessions.downloadSave();
            case "export-replay" -> sessions.whenRoomsHaveCome(sessions::downloadReplay);
            case "players" -> {
                joining.notePageOpened();
                screens.open(Screen.PLAYERS);
            }
            case "join-keys", "join-touch" -> joining.join(/* isByTouch= */ command.equals("join-touch"));
            case "leave" -> joining.leave(value);
            case "bind" -> rebinding.await(List.of(requireNonNull(Control.named(subject))));
            case "bind-all" -> rebinding.awaitAllBut(subject);
            case "bind-none" -> rebinding.stop();
            case "bind-seat" -> rebinding.choose(value);
            case "reset-controls" -> rebinding.reset();
            case "set" -> {
                settings.set(Option.named(subject), value);
                sessions.keepProgress();
            }
            default -> throw new IllegalArgumentException(command);
        }
    }
}
