package orbfall.core.model;

import java.util.List;
import orbfall.core.json.Field;
import org.jspecify.annotations.Nullable;

/** Warns of settings that are allowed, but are unlikely to do what their author meant. */
final class ModelWarnings {
    private static final List<String> OF_FIGHTERS =
            List.of("agility", "range", "rest", "moves", "mercy", "killOnFall", "mount", "weapon", "picksUpWeapons");

    /** A critter has these too. */
    private static final List<String> OF_MINDS = List.of("behaviour", "sight");

    /** A container has these too. */
    private static final List<String> OF_MORTALS = List.of("deathConfig", "defense");

    private ModelWarnings() {}

    static void check(Model model, Field field) {
        if (model.kind() != Kind.ITEM) {
            return;
        }
        warnOfFighterSettings(field, OF_FIGHTERS);
        warnOfFighterSettings(field, model.ai().behaviour() == Behaviour.FLEE ? List.of() : OF_MINDS);
        warnOfFighterSettings(field, model.isObstacle() ? List.of() : OF_MORTALS);
        boolean decidesIt =
                field.get("mode").isPresent() || field.get("lifetime").isPresent();
        if (decidesIt && model.is(ItemMode.PROJECTILE) && model.lifetime().ticks() == 0) {
            warnOfEndlessFlight(field);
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
        owner.get("lifetime").warn("a projectile with a lifetime of 0 has no time limit");
    }

    private static void warnOfFighterSettings(Field field, List<String> names) {
        for (String name : names) {
            if (field.get(name).isPresent()) {
                field.get(name).warn("this is a fighter's setting, and this model is an item");
            }
        }
    }
}
