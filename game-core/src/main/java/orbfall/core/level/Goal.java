package orbfall.core.level;

import orbfall.core.math.Box;

/** What finishes a room. */
public sealed interface Goal {
    /** Picking up an entity. */
    record Take(String entity) implements Goal {}

    /** Entering a box. */
    record Reach(Box box) implements Goal {}
}
