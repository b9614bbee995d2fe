package orbfall.web.input;

/** What the player is playing with. */
public enum Device {
    KEYBOARD,
    GAMEPAD,
    TOUCH
}
