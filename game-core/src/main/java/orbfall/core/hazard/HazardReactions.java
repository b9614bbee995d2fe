package orbfall.core.hazard;

import static java.util.Objects.requireNonNull;

import java.util.List;
import orbfall.core.combat.Damage;
import orbfall.core.combat.Freezing;
import orbfall.core.event.Event;
import orbfall.core.event.EventType;
import orbfall.core.lifecycle.Bubbles;
import orbfall.core.lifecycle.DeathStates;
import orbfall.core.lifecycle.Lifecycle;
import orbfall.core.model.Attack;
import orbfall.core.model.HazardSpec;
import orbfall.core.model.HazardType;
import orbfall.core.model.Hold;
import orbfall.core.model.ItemMode;
import orbfall.core.model.KillTrigger;
import orbfall.core.model.Kind;
import orbfall.core.model.LifetimeSpec;
import orbfall.core.model.Model;
import orbfall.core.world.Entity;
import orbfall.core.world.Hazard;
import orbfall.core.world.Player;
import orbfall.core.world.World;
import org.jspecify.annotations.Nullable;

/** What becomes of a body in a hazard that it reacts to. */
final class HazardReactions {
    private final World world;

    /** One for each player. */
    private final List<RespawnSequence> respawns;

    private final IcePlatforms ice;
    private final Damage damage;
    private final StartSpots starts;

    HazardReactions(World world, List<RespawnSequence> respawns, IcePlatforms ice, Damage damage) {
        this.world = world;
        this.respawns = respawns;
        this.ice = ice;
        this.damage = damage;
        starts = new StartSpots(world);
    }

    void enter(Entity entity, Hazard hazard, @Nullable Hold hold) {
        HazardType type = hazard.spec.type();
        world.emit(EventType.HAZARD, entity).hazard = hazard.id;
        boolean dissolves = entity.model.is(ItemMode.DEBRIS) && type == HazardType.WATER;
        if (type.isLiquid() && !(dissolves && hold == Hold.PAUSE)) {
            Event splash = world.emit(EventType.SPLASHED, entity);
            splash.hazard = hazard.id;
            splash.at.y = hazard.box.maxY;
        }
        if (entity.isPlayer()) {
            hurtPlayer(entity, hazard);
        } else if (entity.model.is(LifetimeSpec.Subtype.ICICLE) && type.isLiquid()) {
            ice.freeze(hazard, entity);
        } else if (dissolves) {
            Lifecycle.kill(world, entity, KillTrigger.PIT);
        } else {
            lose(entity, type, hazard.holdSpace());
        }
    }

    /** The fall limit acts as a hole. */
    void fallOut(Entity entity) {
        if (!entity.isPlayer()) {
            lose(entity, HazardType.HOLE, entity.position().y());
        } else if (entity.isAlive()) {
            respawnOf(entity).begin(null);
        } else {
            loseBody(entity);
        }
    }

    /** A dead player floats to a friend who can revive them. With none, the life is lost. */
    private void loseBody(Entity body) {
        Player player = requireNonNull(body.player);
        if (world.players.hasLivingFriend(player)) {
            DeathStates.knockOut(world, body);
            Bubbles.begin(world, player, null);
        } else {
            Lifecycle.loseLife(world, body);
        }
    }

    private RespawnSequence respawnOf(Entity player) {
        return respawns.get(world.players.indexOf(player.player));
    }

    private void hurtPlayer(Entity player, Hazard hazard) {
        HazardSpec spec = hazard.spec;
        if (player.isAlive() && spec.damage() > 0) {
            damage.harm(player, Attack.harm(spec.damage(), spec.type().attackType()), KillTrigger.PIT);
        }
        if (player.isAlive()) {
            respawnOf(player).begin(hazard);
        } else if (spec.type().isPit() || player.isCorpse()) {
            loseBody(player);
        }
    }

    private void lose(Entity entity, HazardType type, double holdSpace) {
        if (type.thaws()) {
            Freezing.thaw(world, entity);
        }
        entity.takenByLand = true;
        int toll = entity.model.health().hazardDamage();
        if (toll > 0 && entity.isAlive()) {
            damage.exact(entity, toll, type.attackType());
            if (!entity.isAlive() && !type.isPit()) {
                return;
            }
        }

        boolean diesHere =
                entity.model.kind() == Kind.ENEMY && entity.model.body().killOnFall();
        if (diesHere && !type.isPit()) {
            damage.exact(entity, entity.vitals.health, type.attackType());
        } else if (!diesHere && isReturned(entity)) {
            LostEntityReturn.begin(world, entity, holdSpace);
        } else {
            Lifecycle.kill(world, entity, pitTrigger(entity));
        }
    }

    private boolean isReturned(Entity entity) {
        Model model = entity.model;
        if (model.kind() == Kind.ITEM) {
            return entity.isAlive() && (model.body().essential() || (entity.placed && model.is(ItemMode.DEBRIS)));
        }
        return entity.isAlive() && (entity.isInParty() || starts.isSafe(entity));
    }

    private static KillTrigger pitTrigger(Entity entity) {
        if (entity.model.isObstacle()) {
            return KillTrigger.TAKE_DAMAGE_OBSTACLE_PIT;
        }
        if (entity.links.mount != null) {
            return KillTrigger.TAKE_DAMAGE_BIKER_PIT;
        }
        return entity.isPlain() ? KillTrigger.PIT : KillTrigger.TAKE_DAMAGE_COMMON_PIT;
    }
}
