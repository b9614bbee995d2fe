package orbfall.core.level;

import orbfall.core.json.Description;
import orbfall.core.json.Includes;
import orbfall.core.json.Property;
import orbfall.core.json.TextProperty;
import orbfall.core.math.Box;
import orbfall.core.model.AreaReader;

/** What finishes a room. */
public sealed interface Goal {
    /** Picking up an entity. */
    record Take(String entity) implements Goal {
        @Description("The id of the entity to pick up.")
        static final TextProperty TAKE = Property.required(Property.text("take", ""));
    }

    /** Entering a box. */
    @Includes(AreaReader.class)
    record Reach(Box box) implements Goal {}
}
