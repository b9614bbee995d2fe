package orbfall.core.lifecycle;

import orbfall.core.model.Behaviour;
import orbfall.core.model.KillTrigger;
import orbfall.core.model.LifetimeSpec;
import orbfall.core.world.AnimationState;
import orbfall.core.world.CombatState;
import orbfall.core.world.Entity;
import orbfall.core.world.World;
import org.jspecify.annotations.Nullable;

/** Ends whatever has run out of time, of animation or of room. */
public final class Expiry {
    private final World world;

    public Expiry(World world) {
        this.world = world;
    }

    public void tick() {
        for (int i = 0; i < world.entities.size(); i++) {
            Entity entity = world.entities.get(i);
            KillTrigger trigger = entity.isKilled() ? null : due(entity);
            if (trigger != null) {
                Lifecycle.kill(world, entity, trigger);
            }
        }
    }

    private @Nullable KillTrigger due(Entity entity) {
        if (entity.lifetime > 0 && world.age - entity.born >= entity.lifetime) {
            return KillTrigger.LIFESPAN;
        }
        boolean hasStruck = entity.body.bumped
                || (entity.body.grounded && entity.model.is(LifetimeSpec.Subtype.ICICLE) && !entity.model.isShot());
        if (hasStruck && entity.model.isRemovedOnHit() && isAttacking(entity)) {
            return KillTrigger.AUTOKILL_ATTACK_HIT;
        }
        return isOut(entity) ? outOfBounds(entity) : animationOver(entity);
    }

    private static boolean isAttacking(Entity entity) {
        return !entity.model.isFighter() || entity.vitals.stance == CombatState.ATTACKING;
    }

    private boolean isOut(Entity entity) {
        boolean isPast =
                world.terrain.isPast(entity.position(), entity.model.lifetime().offscreenKill());
        // The party is brought back instead, and what is attached goes with its host.
        return isPast && entity.isLoose() && !entity.isInParty();
    }

    private static KillTrigger outOfBounds(Entity entity) {
        if (entity.isFlyingAway()) {
            return KillTrigger.OBSTACLE_FLY_OUT_OF_BOUNDS;
        }
        if (entity.model.is(LifetimeSpec.Subtype.STAR)) {
            return KillTrigger.STAR_OUT_OF_BOUNDS;
        }
        return switch (entity.isAlive() ? entity.model.ai().behaviour() : Behaviour.NONE) {
            case BOLT -> KillTrigger.ANIMAL_RUN_OUT_OF_BOUNDS;
            case FLEE -> KillTrigger.WALK_OUT_OF_BOUNDS;
            default -> KillTrigger.OUT_OF_BOUNDS;
        };
    }

    private static @Nullable KillTrigger animationOver(Entity entity) {
        LifetimeSpec lifetime = entity.model.lifetime();
        AnimationState playback = entity.playback;
        if (lifetime.autokill() && playback.frame >= playback.animation.endFrame()) {
            return KillTrigger.AUTOKILL_ANIMATION_COMPLETE_DEFINED_LOOP_MAX;
        }
        boolean canEndWithIt = lifetime.autokill() || lifetime.subtype() != LifetimeSpec.Subtype.NONE;
        if (!canEndWithIt || !playback.isOnLastFrame()) {
            return null;
        }
        return switch (lifetime.subtype()) {
            case STEAM -> KillTrigger.STEAM_ANIMATION_COMPLETE;
            case TEXT -> KillTrigger.TEXT_ANIMATION_COMPLETE;
            default -> lifetime.autokill() ? KillTrigger.AUTOKILL_ANIMATION_COMPLETE_UNDEFINED_LOOP_MAX : null;
        };
    }
}
