package orbfall.core.model;

import orbfall.core.json.Description;
import orbfall.core.json.Field;
import orbfall.core.json.Property;
import orbfall.core.json.TextProperty;
import orbfall.core.math.Box;
import org.jspecify.annotations.Nullable;

/** What a condition asks of one entity. A null or an empty text asks nothing. */
public record EntityCondition(
        String target, @Nullable Range health, @Nullable Box area, String animation) {
    @Description(
            value = "An entity that must be in the room. The next three are about it.",
            byDefault = "`@self`, or else the player")
    @SchemaType(SchemaType.Form.TARGET)
    static final TextProperty OF = Property.text("of", "");

    @Description("The least health that it may have, or bounds for that.")
    @SchemaType(SchemaType.Form.LEAST_OR_RANGE)
    static final Property<Range> HEALTH = Property.of("health");

    @Description("A box that it must touch.")
    static final Property<Box> IN = Property.of("in");

    @Description("The animation that it must be playing.")
    static final TextProperty PLAYING = Property.tracked("playing", NameUse.AWAITS_ANIMATION);

    /** Null if the condition asks nothing of an entity. */
    static @Nullable EntityCondition read(Field condition, KnownNames names) {
        String target = OF.isIn(condition) ? names.target(OF.in(condition)) : "";
        Range health = Range.readIfGiven(HEALTH.in(condition));
        Box area = AreaReader.readIfGiven(IN.in(condition));
        String animation = PLAYING.read(condition);
        boolean asksNothing = target.isEmpty() && health == null && area == null && animation.isEmpty();
        return asksNothing ? null : new EntityCondition(target, health, area, animation);
    }
}
