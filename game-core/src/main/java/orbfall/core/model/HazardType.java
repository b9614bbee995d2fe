package orbfall.core.model;

/** The kinds of hazard. */
public enum HazardType {
    WATER,
    HOLE
}
