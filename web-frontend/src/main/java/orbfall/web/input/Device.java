package orbfall.web.input;

/** The kinds of {@link Controller}. */
enum Device {
    KEYBOARD,
    GAMEPAD,
    TOUCH
}
