package orbfall.core.death;

import orbfall.core.event.EventType;
import orbfall.core.lifecycle.Lifecycle;
import orbfall.core.model.Animation;
import orbfall.core.model.Attack;
import orbfall.core.model.DeathFlag;
import orbfall.core.model.KillTrigger;
import orbfall.core.physics.Knocks;
import orbfall.core.world.Death;
import orbfall.core.world.Entity;
import orbfall.core.world.World;
import org.joml.Vector3dc;

/** The three steps of dying: fall, death, remove. {@link Death#has} picks the half, so each is written once. */
public final class DeathSequence {
    /** How long {@code blink_remove} puts off vanishing. */
    private static final int BLINK_TICKS = 120;

    private final World world;

    public DeathSequence(World world) {
        this.world = world;
    }

    /** Makes an entity dead by a finishing blow that travelled along {@code away}. */
    public void begin(Entity entity, Attack blow, Vector3dc away) {
        boolean inAir = !Knocks.hasLanded(entity);
        boolean fromBehind = entity.body.facing.dot(away) > 0;
        Death death = new Death(entity.model.mortality().deathConfig(), blow.type(), inAir, fromBehind);
        entity.death = death;
        entity.vitals.health = 0;
        world.entities.fallen.add(entity);
        world.emit(EventType.DIED, entity);
        if (entity.model.isObstacle() && entity.model.animation(Animation.DEATH) == null) {
            Lifecycle.kill(world, entity, KillTrigger.OBSTACLE_FALL_NO_DEATH_ANIMATION);
        } else {
            fall(entity, death, blow, away);
        }
    }

    public void tick() {
        for (int i = 0; i < world.entities.size(); i++) {
            Entity entity = world.entities.get(i);
            Death death = entity.death;
            if (death != null && !entity.isKilled()) {
                advance(entity, death);
            }
        }
    }

    private void advance(Entity entity, Death death) {
        switch (death.phase) {
            case FALL -> {
                if (Knocks.hasLanded(entity) && (entity.timeline.ended || !death.has(DeathFlag.FALL_LIE))) {
                    die(entity, death);
                }
            }
            case DEATH -> {
                if (entity.timeline.ended) {
                    remove(entity, death);
                }
            }
            case REMOVE -> {
                if (world.age - death.phaseBegan >= BLINK_TICKS) {
                    vanish(entity, KillTrigger.SUICIDE);
                }
            }
            case DONE -> {}
        }
    }

    private void fall(Entity entity, Death death, Attack blow, Vector3dc away) {
        enter(death, Death.Phase.FALL, DeathFlag.BLINK_FALL);
        boolean waits = death.has(DeathFlag.FALL_LAND) || death.has(DeathFlag.FALL_LIE);
        if (waits || !death.has(DeathFlag.DEATH)) {
            if (entity.model.animation(Animation.FALL) == null) {
                vanish(entity, KillTrigger.TAKE_DAMAGE_COMMON_FALL);
                return;
            }
            Knocks.down(entity, blow, away);
        }
        if (!waits) {
            die(entity, death);
        }
    }

    private void die(Entity entity, Death death) {
        enter(death, Death.Phase.DEATH, DeathFlag.BLINK_DEATH);
        boolean animates =
                death.has(DeathFlag.DEATH) && (entity.play(death.cause.deathAnimation) || entity.play(Animation.DEATH));
        if (!animates) {
            remove(entity, death);
        }
    }

    private void remove(Entity entity, Death death) {
        enter(death, Death.Phase.REMOVE, DeathFlag.BLINK_REMOVE);
        // The player cannot stay down for good, whatever a level's config says.
        if (!death.has(DeathFlag.REMOVE_VANISH) && entity != world.player) {
            death.corpse = death.has(DeathFlag.REMOVE_CORPSE);
            death.phase = Death.Phase.DONE;
        } else if (!death.has(DeathFlag.BLINK_REMOVE)) {
            vanish(entity, KillTrigger.SUICIDE);
        }
    }

    private void enter(Death death, Death.Phase phase, DeathFlag blink) {
        death.phase = phase;
        death.phaseBegan = world.age;
        death.blinking |= death.has(blink);
    }

    private void vanish(Entity entity, KillTrigger trigger) {
        world.emit(EventType.VANISHED, entity);
        if (entity == world.player) {
            Lifecycle.loseLife(world);
        } else {
            Lifecycle.kill(world, entity, trigger);
        }
    }
}
