package orbfall.core.control;

import orbfall.core.event.EventType;
import orbfall.core.hazard.GroundSafety;
import orbfall.core.math.Scalars;
import orbfall.core.model.AiSpec;
import orbfall.core.model.Behaviour;
import orbfall.core.model.BodySpec;
import orbfall.core.model.Kind;
import orbfall.core.world.AiState;
import orbfall.core.world.Body;
import orbfall.core.world.CombatState;
import orbfall.core.world.Entity;
import orbfall.core.world.Player;
import orbfall.core.world.World;

/** Runs everything that has a behaviour: who has noticed a player, and what each does about it. */
public final class AiControl {
    /** The pause between noticing the player and the first attack. */
    private static final int STARTLE_TICKS = 30;

    private static final int EMOTE_TICKS = 40;

    /** An alert enemy loses interest at this multiple of its sight. */
    private static final double PERSISTENCE = 3;

    /** The share of the way to its height that a flier covers in a tick. */
    private static final double BUOYANCY = 0.1;

    private final World world;
    private final AttackTurns turns;
    private final TargetChoice targets;
    private final EnemyWeapons weapons;
    private final EnemyTactics tactics;
    private final FollowerAi followers;
    private final AnimalAi animals;

    public AiControl(World world, GroundSafety groundSafety) {
        this.world = world;
        Navigation navigation = new Navigation(world, groundSafety);
        turns = new AttackTurns(world);
        targets = new TargetChoice(world);
        weapons = new EnemyWeapons(world, navigation, turns);
        tactics = new EnemyTactics(world, navigation, turns);
        followers = new FollowerAi(world, navigation);
        animals = new AnimalAi(world);
    }

    public void tick() {
        turns.count();
        targets.reset();
        for (int i = 0; i < world.entities.size(); i++) {
            Entity entity = world.entities.get(i);
            entity.ai.emote = Math.max(0, entity.ai.emote - 1);
            if (!entity.isAlive() || !entity.isAwake() || !entity.isLoose() || entity.isFrozen() || entity.isPlayer()) {
                continue;
            }
            if (entity.isFlying()) {
                hover(entity);
            }
            boolean thinks = entity.ai.on
                    && !(world.staging.isScene && entity.model.kind() == Kind.ENEMY)
                    && world.age >= entity.ai.stunnedUntil
                    && entity.model.ai().behaviour() != Behaviour.NONE;
            if (thinks && entity.vitals.stance == CombatState.READY && !entity.body.droppingIn && world.hasBudget()) {
                think(entity);
            }
            if (entity.model.ai().behaviour() != Behaviour.NONE && entity.vitals.stance == CombatState.READY) {
                FighterMoves.animate(entity);
            }
        }
    }

    private void think(Entity entity) {
        AiSpec ai = entity.model.ai();
        switch (ai.behaviour()) {
            case FOLLOW -> followers.follow(entity);
            case BOLT -> animals.bolt(entity);
            case FLEE -> animals.flee(entity);
            default -> confront(entity, ai);
        }
    }

    private void confront(Entity enemy, AiSpec ai) {
        Entity player = targets.choose(enemy).entity;
        boolean isAlert = watch(enemy, player);
        if (weapons.fetch(enemy, player)) {
            return;
        }
        boolean canFight = isAlert && (enemy.body.grounded || enemy.isFlying());
        if (canFight && !weapons.hurl(enemy, player)) {
            fight(enemy, player, ai);
        }
    }

    private void fight(Entity enemy, Entity player, AiSpec ai) {
        switch (ai.behaviour()) {
            case RANGED -> tactics.ranged(enemy, player);
            case MEND -> tactics.mend(enemy, player);
            case CHARGE -> tactics.charge(enemy, player);
            case SWOOP -> tactics.swoop(enemy, player);
            case MELEE -> tactics.melee(enemy, player, ai.range());
            default -> throw new IllegalStateException(ai.behaviour() + " has no way of fighting");
        }
    }

    /** Says whether the enemy is now alert. */
    private boolean watch(Entity enemy, Entity player) {
        AiState ai = enemy.ai;
        boolean wasAlert = ai.alert;
        double sight = enemy.model.ai().sight() * (wasAlert ? PERSISTENCE : 1);
        ai.alert = player.isAlive() && Scalars.flatDistance(enemy.position(), player.position()) <= sight;
        if (ai.alert && !wasAlert) {
            ai.restsUntil = world.age + STARTLE_TICKS;
            ai.emote = EMOTE_TICKS;
            world.emit(EventType.NOTICED, enemy);
        }
        return ai.alert;
    }

    /** Over a gap it keeps to the height of the ground that the player last trusted. */
    private void hover(Entity flier) {
        BodySpec spec = flier.model.body();
        Body body = flier.body;
        double ground = world.terrain.highestUnder(body.box);
        Player nearest = flier.isInParty() ? world.players.leader() : world.players.nearest(body.position());
        double base = flier.ai.alert ? nearest.respawn.safeSpot.y : flier.start.y() - spec.height();
        Body player = nearest.entity.body;
        if (flier.model.kind()
                == Kind.PARTY) { // It keeps level with whatever the player stands on, and does not follow a jump.
            base = player.grounded ? player.position().y() : body.position().y() - spec.height();
        }
        double height = flier.vitals.stance == CombatState.ATTACKING && !flier.playback.isWindingUp()
                ? spec.minHeight()
                : spec.height();
        body.velocity.y =
                (Math.max(ground, base) + height - body.position().y()) * BUOYANCY + (body.bumped ? BUOYANCY : 0);
        body.droppingIn = false;
    }
}
