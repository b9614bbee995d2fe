package orbfall.web.input;

/** One player's shield under the assist by which one tap raises it, and the next lowers it. */
final class ShieldToggle {
    private boolean wasDown;
    private boolean isKeptUp;

    /** Call for each tick. Says whether the shield is up. */
    boolean follow(boolean isDown, boolean isAssistOn) {
        isKeptUp = isAssistOn && isKeptUp != (isDown && !wasDown);
        wasDown = isDown;
        return isAssistOn ? isKeptUp : isDown;
    }

    /** Whether a tap has raised the shield, and none has lowered it yet. */
    boolean isKeptUp() {
        return isKeptUp;
    }

    /** A button that {@code isDown} has to come up before it raises the shield again. */
    void lower(boolean isDown) {
        wasDown = isDown;
        isKeptUp = false;
    }
}
