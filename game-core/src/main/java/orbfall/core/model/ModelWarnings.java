package orbfall.core.model;

import java.util.List;
import orbfall.core.json.Field;
import orbfall.core.json.Property;
import org.jspecify.annotations.Nullable;

/** Warns of settings that are allowed, but are unlikely to do what their author meant. */
final class ModelWarnings {
    private static final List<Property<?>> FOR_FIGHTERS = List.of(
            AiSpec.AGILITY,
            AiSpec.RANGE,
            AiSpec.REST,
            AiSpec.MOVES,
            HealthSpec.MERCY,
            BodySpec.KILL_ON_FALL,
            LinkSpec.MOUNT,
            LinkSpec.WEAPON,
            AiSpec.PICKS_UP_WEAPONS);

    private static final List<Property<?>> FOR_FIGHTERS_AND_CRITTERS = List.of(AiSpec.BEHAVIOUR, AiSpec.SIGHT);

    private static final List<Property<?>> FOR_FIGHTERS_AND_CONTAINERS =
            List.of(HealthSpec.DEATH_CONFIG, HealthSpec.DEFENSE);

    private ModelWarnings() {}

    static void check(Model model, Field field) {
        if (model.kind() != Kind.ITEM) {
            return;
        }
        warnOfFighterSettings(field, FOR_FIGHTERS);
        warnOfFighterSettings(field, model.ai().behaviour() == Behaviour.FLEE ? List.of() : FOR_FIGHTERS_AND_CRITTERS);
        warnOfFighterSettings(field, model.isObstacle() ? List.of() : FOR_FIGHTERS_AND_CONTAINERS);
        boolean setsItsFlight = Model.MODE.isIn(field) || LifetimeSpec.LIFETIME.isIn(field);
        if (setsItsFlight && model.is(ItemMode.PROJECTILE) && model.lifetime().ticks() == 0) {
            warnOfEndlessFlight(field);
        }
        if (Model.MODE.isIn(field) && model.is(ItemMode.BOMB) && model.animation(Animation.EXPLODE) == null) {
            Model.MODE.in(field).warn("a bomb with no explode animation only vanishes");
        }
    }

    /** {@code item} is null if it is defined further down the file, or not at all. */
    static void check(SpawnOptions launch, @Nullable Model item, Field event) {
        boolean isProjectile = launch.shot() != null || (item != null && item.is(ItemMode.PROJECTILE));
        boolean inheritsNone = launch.lifetime() == SpawnOptions.OWN_LIFETIME
                && launch.shot() != null
                && item != null
                && item.lifetime().ticks() == 0;
        if (isProjectile && (launch.lifetime() == 0 || inheritsNone)) {
            warnOfEndlessFlight(event);
        }
    }

    private static void warnOfEndlessFlight(Field owner) {
        LifetimeSpec.LIFETIME.in(owner).warn("a projectile with a lifetime of 0 has no time limit");
    }

    private static void warnOfFighterSettings(Field field, List<Property<?>> settings) {
        for (Property<?> setting : settings) {
            if (setting.isIn(field)) {
                setting.in(field).warn("this is a fighter's setting, and this model is an item");
            }
        }
    }
}
