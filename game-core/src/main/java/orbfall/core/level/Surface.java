package orbfall.core.level;

import org.jspecify.annotations.Nullable;

/** What the top of a tile looks like. It changes no rule. */
public enum Surface {
    GROUND,
    PATH,
    STONE,
    WOOD;

    static @Nullable Surface of(char letter) {
        return switch (letter) {
            case '.', ' ' -> GROUND;
            case 'p' -> PATH;
            case 's' -> STONE;
            case 'w' -> WOOD;
            default -> null;
        };
    }
}
