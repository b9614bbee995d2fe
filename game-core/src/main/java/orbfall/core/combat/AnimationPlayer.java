package orbfall.core.combat;

import orbfall.core.lifecycle.LinkedEntities;
import orbfall.core.model.Animation;
import orbfall.core.model.HitBox;
import orbfall.core.model.ItemMode;
import orbfall.core.model.KillTrigger;
import orbfall.core.physics.Knockback;
import orbfall.core.world.AnimationState;
import orbfall.core.world.Body;
import orbfall.core.world.CombatState;
import orbfall.core.world.Entity;
import orbfall.core.world.Vitals;
import orbfall.core.world.World;
import org.joml.Vector3dc;

/** Runs every entity's animation on by a frame, and gives fighters back their feet when one ends. */
public final class AnimationPlayer {
    private final World world;

    public AnimationPlayer(World world) {
        this.world = world;
    }

    public void tick() {
        for (int i = 0; i < world.entities.size(); i++) {
            Entity entity = world.entities.get(i);
            if (entity.isAwake() && !entity.isFrozen()) {
                advance(entity);
                if (!entity.playback.ended && world.hasBudget()) {
                    act(entity);
                }
                if (entity.playback.ended && entity.death == null) {
                    recover(entity);
                }
            }
        }
    }

    private static void advance(Entity entity) {
        AnimationState playback = entity.playback;
        if (playback.frame + 1 < playback.animation.ticks()) {
            playback.frame++;
        } else if (playback.animation.loop() && entity.isAlive() && entity.vitals.stance == CombatState.READY) {
            // Otherwise a rule is waiting for the end, and a looping animation would never bring it.
            playback.frame = 0;
            // Each round of hit boxes is a new blow, but a flight is one blow however often its animation loops.
            if (!playback.animation.hits().isEmpty()) {
                playback.struck.clear();
            }
        } else {
            playback.ended = true;
        }
    }

    /** Does what the animation has for its present frame. */
    private void act(Entity entity) {
        Animation animation = entity.playback.animation;
        int frame = entity.playback.frame;
        for (int i = 0; i < animation.events().size(); i++) {
            world.budget.spend(1);
            if (animation.events().get(i).frame() == frame) {
                world.cue(animation.events().get(i).script(), entity);
            }
        }
        // A shot that the shield has turned has left its script behind.
        if (entity.isSteered() || !entity.model.is(ItemMode.PROJECTILE)) {
            world.cue(animation.script(), entity);
        }
        if (frame == animation.unsummonFrame()) {
            LinkedEntities.killSummons(world, entity, KillTrigger.UNSUMMON);
        }
        if (!animation.hits().isEmpty()) {
            propel(entity.body, animation, frame);
        }
    }

    private void propel(Body body, Animation animation, int frame) {
        HitBox first = animation.hits().get(0);
        if (animation.dash() != 0 && first.isLiveAt(frame)) {
            body.velocity.set(body.facing.x * animation.dash(), body.velocity.y, body.facing.z * animation.dash());
            body.driven = true;
        } else if (animation.lunge() != 0 && frame == first.from() && body.grounded) {
            // Nobody should follow their own swing over an edge.
            Vector3dc at = body.position();
            double ground = world.terrain.topAt(at.x() + body.facing.x * 0.7, at.z() + body.facing.z * 0.7);
            body.facing.mul(ground < at.y() ? 0 : animation.lunge(), body.velocity);
        }
    }

    private static void recover(Entity entity) {
        Vitals vitals = entity.vitals;
        boolean isStillFalling = vitals.stance == CombatState.DOWN
                && !Knockback.hasLanded(entity)
                && !entity.model.body().flies();
        if (isStillFalling || (vitals.stance == CombatState.READY && !entity.isPlaying(Animation.FLINCH))) {
            return;
        }
        if (vitals.stance == CombatState.DOWN && entity.play(Animation.RISE)) {
            vitals.stance = CombatState.RISING;
        } else {
            vitals.stance = CombatState.READY;
            entity.play(Animation.IDLE);
        }
    }
}
