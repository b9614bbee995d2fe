package orbfall.core.model;

import orbfall.core.json.Field;

/**
 * How much a model can take, and how it dies.
 *
 * @param mercy ticks after a blow in which no other can land
 */
public record Mortality(int health, int mercy, DeathConfig deathConfig) {
    static final Mortality DEFAULT = new Mortality(1, 0, DeathConfig.DEFAULT);

    Mortality read(Field model) {
        return new Mortality(
                model.get("health").count(health),
                model.get("mercy").count(mercy),
                DeathConfig.read(model.get("deathConfig"), deathConfig));
    }
}
