package orbfall.core.model;

import orbfall.core.json.Description;
import orbfall.core.json.Field;
import orbfall.core.json.NumberProperty;
import orbfall.core.json.Property;

/** How a model takes one type of attack. */
public record Defense(double factor, double backFactor, DeathConfig deathConfig) {
    @Description("Multiplies damage, rounding down. Below 1, a blow does not stagger.")
    static final NumberProperty FACTOR = Property.number("factor", 1, 0, 100);

    @Description(value = "The same for a blow from behind.", byDefault = "`factor`")
    static final NumberProperty BACK_FACTOR = Property.number("backFactor", 1, 0, 100);

    @Description(
            value = "Applies when this type finishes it, unless it has `source_model`; then the model's does.",
            byDefault = "`default`")
    static final Property<DeathConfig> DEATH_CONFIG = Property.of("deathConfig");

    static final Defense NONE = new Defense(FACTOR.fallback, BACK_FACTOR.fallback, DeathConfig.DEFAULT);

    Defense read(Field field) {
        double newFactor = FACTOR.read(field, factor);
        Defense defense = new Defense(
                newFactor,
                BACK_FACTOR.read(field, FACTOR.isIn(field) ? newFactor : backFactor),
                DeathConfig.read(DEATH_CONFIG.in(field), deathConfig));
        field.warnUnknown();
        return defense;
    }
}
