package orbfall.web.input;

/** Whoever hears the input that is not for the rules: the screens. */
public interface InputHandler {
    /** Whether a screen has the controls. */
    boolean isInMenu();

    /** Says whether it was taken. */
    boolean obey(MenuCommand command);

    /** The player has turned away: see {@link Interruptions}. */
    void interrupted();

    void padLost();

    /** A pad has been pressed whose buttons the browser does not know. */
    void padUnknown();

    /** A key, a click or a touch: the moments at which a browser lets sound start. */
    void gestured();
}
