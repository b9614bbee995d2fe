package orbfall.core.model;

import orbfall.core.json.Field;

/**
 * How a model takes one type of attack. Damage is multiplied and rounded down; below a factor of 1 it does not stagger.
 *
 * @param backFactor stands in for {@code factor} against a blow from behind
 */
public record Defense(double factor, double backFactor, DeathConfig deathConfig) {
    static final Defense NONE = new Defense(1, 1, DeathConfig.DEFAULT);

    Defense read(Field field) {
        Field given = field.get("factor");
        double newFactor = given.number(factor, 0, 100);
        Defense defense = new Defense(
                newFactor,
                field.get("backFactor").number(given.isPresent() ? newFactor : backFactor, 0, 100),
                DeathConfig.read(field.get("deathConfig"), deathConfig));
        field.warnUnknown();
        return defense;
    }
}
