package orbfall.web.ui;

/** Why the game is paused. */
public enum Pause {
    /** By the player or the host, or because the focus left. */
    ASKED(""),
    GRAPHICS_LOST("The browser has reset its graphics. Your game is safe, and can go on when they return.");

    final String explanation;

    Pause(String explanation) {
        this.explanation = explanation;
    }
}
