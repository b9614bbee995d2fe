package orbfall.core.model;

/** Reasons for ticks to run while nobody acts. */
public enum Hold {
    /** The map screen. */
    PAUSE,
    /** A respawn, the fade as the player leaves a room, or a short scripted freeze. */
    MINIPAUSE,
    CUTSCENE,
    DIALOGUE
}
