package orbfall.core.world;

/** Reasons for ticks to run while nobody acts. */
public enum Hold {
    /** A respawn, or the fade as the player leaves a room. */
    MINIPAUSE
}
