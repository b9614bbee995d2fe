package orbfall.core.model;

/** The four families of entity. */
public enum Kind {
    PARTY,
    ENEMY,
    FIXTURE,
    ITEM
}
