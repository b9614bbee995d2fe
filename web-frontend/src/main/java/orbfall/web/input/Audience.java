package orbfall.web.input;

/** Whoever hears the input that is not for the rules: the screens. */
public interface Audience {
    /** Whether a screen has the controls. */
    boolean isInMenu();

    /** Says whether it was taken. */
    boolean obey(Command command);

    /** Offers a key or a pad's source to a control that is waiting to be bound. Says whether one took it. */
    boolean offer(Device device, String source);

    /** The focus has left, or the page is hidden. */
    void interrupted();

    void padLost();

    /** A pad has been pressed whose buttons the browser does not know. */
    void padUnknown();

    /** A key, a click or a touch: the moments at which a browser lets sound start. */
    void gestured();
}
