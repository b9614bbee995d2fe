package orbfall.web.screen;

/** What can lie over the game and take its controls. A sub-page that leaves the game as it is, such as Settings, is the page's own. */
public enum Screen {
    START,
    PAUSE,
    MAP,
    /** The whole room, with nothing over it. */
    SURVEY,
    /** A replay, or "Show me". */
    VIEWER,
    GAME_OVER,

    /** The daily Brawl's date and scores. */
    DAILY,

    ENDING,
    RACE_RESULT,
    EARLIER_RUNS,
    PLAYERS,
    CONFIRM,
    /** Play has stopped after an exception or a trap. */
    FAULT
}
