package orbfall.web.screen;

/** What can lie over the game and take its controls. Each is a {@code data-hud} of that name in {@code ui/screens.html}. */
public enum Screen {
    START,
    PAUSE,
    SETTINGS,
    CONTROLS,
    MAP,
    LAST_DIALOGUE,
    /** The whole room, with nothing over it. */
    SURVEY,
    /** "Show me". */
    DEMONSTRATION,
    GAME_OVER,
    ENDING,
    EARLIER_RUNS,
    CONFIRM,
    /** Play has stopped after an exception or a trap. */
    FAULT;

    /** Whether Back leaves it. The others each wait for a choice. */
    public boolean canBeLeft() {
        return this != START && this != GAME_OVER && this != ENDING && this != FAULT;
    }
}
