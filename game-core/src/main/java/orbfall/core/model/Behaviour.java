package orbfall.core.model;

/** What an enemy does of its own accord. */
public enum Behaviour {
    /** Stands still. */
    NONE,
    /** Walks up to the player and swings. */
    MELEE
}
