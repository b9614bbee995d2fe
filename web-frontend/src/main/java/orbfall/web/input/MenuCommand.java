package orbfall.web.input;

import org.jspecify.annotations.Nullable;

/** What the player can ask of the screens, whatever the device. */
public enum MenuCommand {
    UP,
    LEFT,
    DOWN,
    RIGHT,
    CONFIRM,
    BACK,
    MAP,
    PAUSE;

    /** In a menu, Jump says yes and Use says no. */
    static @Nullable MenuCommand of(Control control) {
        return switch (control) {
            case UP -> UP;
            case LEFT -> LEFT;
            case DOWN -> DOWN;
            case RIGHT -> RIGHT;
            case JUMP -> CONFIRM;
            case USE -> BACK;
            case MAP -> MAP;
            case PAUSE -> PAUSE;
            case STRIKE, ICICLE, SHIELD, BOOMERANG, REWIND -> null;
        };
    }
}
