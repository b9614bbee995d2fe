package orbfall.core.model;

/** How a run ends. It is the first of these that fits. */
public enum Ending {
    /** With any false orb. */
    COUNTERFEIT,
    /** With all the orbs of all three worlds. */
    RADIANT,
    /** With the main world's twelve. */
    RESTORED,
    /** With too few. */
    DIM
}
