package orbfall.core.hazard;

import orbfall.core.math.Scalars;
import orbfall.core.model.BodySpec;
import orbfall.core.model.HazardSpec;
import orbfall.core.model.HazardType;
import orbfall.core.model.Kind;
import orbfall.core.model.Model;
import orbfall.core.physics.WalkableWater;
import orbfall.core.world.Entity;
import orbfall.core.world.Hazard;

/** Who reacts to which hazard. */
final class HazardFilter {
    /** An item that has strayed farther than this no longer lies where it was placed. */
    private static final double STRAY = 0.25;

    private HazardFilter() {}

    /** Whether no hazard at all has a hold on it. */
    static boolean isExempt(Entity entity) {
        Model model = entity.model;
        BodySpec spec = model.body();
        if (spec.fixed() || spec.ignoreWater()) {
            return true;
        }
        return switch (model.kind()) {
            case PARTY -> false;
            case ENEMY -> spec.flies() && entity.death == null && !spec.killOnFall();
            case FIXTURE -> isMachinery(model);
            case ITEM ->
                switch (model.mode()) {
                    case SCENERY, EFFECT, PROJECTILE, HELPER -> true;
                    case PICKUP, WEAPON, CONTAINER, BOMB -> entity.body.ghost || liesWherePlaced(entity);
                    case DEBRIS -> false;
                };
        };
    }

    /** For an entity that is not exempt, and a hazard that is active. */
    static boolean reacts(Entity entity, Hazard hazard) {
        HazardSpec spec = hazard.spec;
        HazardType type = spec.type();
        Model model = entity.model;
        boolean isInParty = model.kind() == Kind.PARTY && entity.isInParty();
        if (!spec.layer().includes(model.kind()) || (spec.playerOnly() && !isInParty)) {
            return false;
        }
        if (model.body().walksOnWater() && WalkableWater.carriesWalkers(hazard)) {
            return false;
        }
        if (model.kind() == Kind.ITEM) {
            return type != HazardType.WALKABLE_SPIKE;
        }
        if (entity.death != null) {
            // A fallen player has to lie where a friend can stand.
            return type.isPit() || (entity.isPlayer() && entity.isCorpse());
        }
        if (entity.player != null) {
            return !entity.player.respawn.inside.contains(hazard);
        }
        return !isInParty || !type.sparesFollowers();
    }

    private static boolean isMachinery(Model model) {
        return switch (model.fixture().role()) {
            case SWITCH, SCREW, SPRING, SCREW_PLATFORM, GEYSER, ROLLING_ROCK -> true;
            default -> !model.path().points().isEmpty();
        };
    }

    private static boolean liesWherePlaced(Entity item) {
        return item.placed && !item.handled && Scalars.flatDistance(item.position(), item.start) < STRAY;
    }
}
