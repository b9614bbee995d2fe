package orbfall.core.level;

/** The kinds of hazard. */
public enum HazardType {
    WATER,
    HOLE
}
