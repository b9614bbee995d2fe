package orbfall.core.death;

import orbfall.core.event.EventType;
import orbfall.core.lifecycle.DeathStates;
import orbfall.core.lifecycle.Lifecycle;
import orbfall.core.model.Animation;
import orbfall.core.model.Attack;
import orbfall.core.model.DeathFlag;
import orbfall.core.model.DeathState;
import orbfall.core.model.KillTrigger;
import orbfall.core.physics.Knockback;
import orbfall.core.world.Death;
import orbfall.core.world.Entity;
import orbfall.core.world.Player;
import orbfall.core.world.World;
import org.joml.Vector3dc;

/** The three steps of dying: fall, death, remove. {@link Death#has} picks the half, so each is written once. */
public final class DeathSequence {
    /** How long {@code blink_remove} puts off vanishing. */
    private static final int BLINK_TICKS = 120;

    // Units per tick.
    private static final double FLY_AWAY_SPEED = 0.3;
    private static final double FLY_AWAY_CLIMB = 0.03;

    private final World world;

    public DeathSequence(World world) {
        this.world = world;
    }

    /** Makes an entity dead by a finishing blow that travelled along {@code away}. */
    public void begin(Entity entity, Attack blow, Vector3dc away) {
        int state = (Knockback.hasLanded(entity) ? 0 : DeathState.AIR.bit)
                | (entity.body.isStruckFromBehind(away) ? DeathState.BACK.bit : 0);
        Death death = DeathStates.markDead(world, entity, blow.type(), state);
        if (entity.isFlyingAway()) {
            death.phase = Death.Phase.DONE;
            entity.body.velocity.set(away).mul(FLY_AWAY_SPEED).y = FLY_AWAY_CLIMB;
            entity.body.leaveGround();
            entity.body.ghost = true;
            entity.play(Animation.FALL);
        } else if (entity.model.isObstacle() && entity.model.animation(Animation.DEATH) == null) {
            Lifecycle.kill(world, entity, KillTrigger.OBSTACLE_FALL_NO_DEATH_ANIMATION);
        } else if (entity.model.isObstacle() && entity.model.animation(Animation.FALL) == null) {
            // It breaks where it stands.
            die(entity, death);
        } else {
            fall(entity, death, blow, away);
        }
    }

    public void tick() {
        // Physics has listed the dead in this tick, and those who have fallen since are waiting to be mourned.
        if (world.deadGrid.isEmpty() && world.entities.fallen.isEmpty()) {
            return;
        }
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
                if (Knockback.hasLanded(entity) && (entity.playback.ended || !death.has(DeathFlag.FALL_LIE))) {
                    die(entity, death);
                }
            }
            case DEATH -> {
                if (entity.playback.ended) {
                    remove(entity, death);
                }
            }
            case REMOVE -> {
                if (world.age - death.phaseBegan >= BLINK_TICKS) {
                    vanish(entity, KillTrigger.SUICIDE);
                }
            }
            case DONE -> {
                // Only friends can keep a player down, whatever a config or a script says.
                if (entity.isPlayer()) {
                    vanish(entity, KillTrigger.PLAYER_DEATH);
                }
            }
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
            Knockback.down(entity, blow, away);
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
        if (!death.has(DeathFlag.REMOVE_VANISH)) {
            death.state |= death.has(DeathFlag.REMOVE_CORPSE) ? DeathState.CORPSE.bit : 0;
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
        if (entity.player != null && hasFriendToWaitFor(entity.player)) {
            DeathStates.knockOut(world, entity);
            return;
        }
        world.emit(EventType.VANISHED, entity);
        if (entity.isPlayer()) {
            Lifecycle.loseLife(world, entity);
        } else {
            Lifecycle.kill(world, entity, trigger);
        }
    }

    /** Whether another player is alive, or is in the room and has yet to finish dying. */
    private boolean hasFriendToWaitFor(Player player) {
        for (int i = 0; i < world.players.size(); i++) {
            Entity other = world.players.get(i).entity;
            boolean isDying = other.death != null && other.death.phase != Death.Phase.DONE && other.isPresent();
            if (other != player.entity && (other.isAlive() || isDying)) {
                return true;
            }
        }
        return false;
    }
}
