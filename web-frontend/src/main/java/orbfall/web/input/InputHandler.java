package orbfall.web.input;

/** Handles the input that is for the menus and not for the rules. */
public interface InputHandler {
    /** Whether a screen has the controls. */
    boolean isInMenu();

    /** Carries out a command, and says whether it had any use for it. */
    boolean obey(MenuCommand command);

    /** The player has turned away: the focus has left, full screen has ended, or the like. */
    void interrupted();

    void padLost();

    /** A pad has been pressed whose buttons the browser does not know. */
    void padUnknown();

    /** A key, a click or a touch: the moments at which a browser lets sound start. */
    void gestured();
}
