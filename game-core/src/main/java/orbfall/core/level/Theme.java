package orbfall.core.level;

/** A room's palette, light and plants. It changes no rule. */
public enum Theme {
    MEADOW,
    CANYON,
    SNOW,
    FORGE,
    NIGHT
}
