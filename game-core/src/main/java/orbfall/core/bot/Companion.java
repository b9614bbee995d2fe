package orbfall.core.bot;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import orbfall.core.input.Button;
import orbfall.core.input.Input;
import orbfall.core.item.UseButton;
import orbfall.core.level.Terrain;
import orbfall.core.level.WalkthroughStep;
import orbfall.core.math.Scalars;
import orbfall.core.model.AttackType;
import orbfall.core.model.Behaviour;
import orbfall.core.model.Defense;
import orbfall.core.model.Kind;
import orbfall.core.world.Body;
import orbfall.core.world.Entity;
import orbfall.core.world.Player;
import orbfall.core.world.World;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;

/** A bot that leaves the puzzles to the {@link Leader}. It revives the fallen, fights ordinary enemies, and keeps up. */
final class Companion {
    private static final int TICKS_BETWEEN_PLACES = 12;

    /** How many of the leader's steps it leaves room for. */
    private static final int FORESIGHT = 4;

    private static final double ARRIVED = 0.2;

    /** How far it goes to meet an enemy that is after the team, in tiles. */
    private static final double GUARD_RANGE = 3;

    /** How far it goes to join the leader's fight, in tiles. */
    private static final double BATTLE_RANGE = 10;

    private final World world;
    private final Player who;
    private final Entity player;
    private final Body body;
    private final Steering steering;
    private final Fighting fighting;
    private final IndirectAttacks dodges;
    private final Rescue rescue;
    private final Avoidance avoidance;
    private final UseButton uses;

    /** The ids of the enemies that the walkthrough has a use for. */
    private final Set<String> spared = new LinkedHashSet<>();

    private final Vector3d place;
    private int placedAt = -TICKS_BETWEEN_PLACES;

    /** Whether it has no way to walk to the leader. */
    private boolean isCutOff;

    Companion(World world, Player who) {
        this.world = world;
        this.who = who;
        player = who.entity;
        body = player.body;
        Perception perception = new Perception(0);
        steering = new Steering(world, body);
        fighting = new Fighting(world, body, perception, steering, BotType.EXACT);
        dodges = new IndirectAttacks(world, player, perception, steering, fighting);
        rescue = new Rescue(world, who, steering);
        avoidance = new Avoidance(world, body, steering);
        uses = new UseButton(world, player);
        place = new Vector3d(body.position());
        noteSpared(world.level.walkthrough());
    }

    Input next(Leader leader) {
        if (world.hold() != null || world.staging.isScene) {
            steering.stop();
            return Input.NONE;
        }
        Input recovery = rescue.recover();
        if (recovery != null) {
            steering.stop();
            isCutOff = false;
            return recovery;
        }
        Entity foe = chooseFoe(leader.step());
        Input help = foe != null && isWithin(foe, Fighting.THREAT_RANGE) ? null : rescue.reviveFriend();
        if (help != null) {
            return help;
        }
        Input input = avoidance.roundFriends(foe != null ? fighting.fight(foe) : keepUp(leader));
        return world.progress.exitAhead == null ? avoidance.roundExits(input) : input;
    }

    private void noteSpared(List<WalkthroughStep> steps) {
        for (WalkthroughStep step : steps) {
            if (step.verb() != WalkthroughStep.Verb.FIGHT) {
                spared.add(step.entity());
            }
            noteSpared(step.steps());
        }
    }

    /** The nearest ordinary enemy that is on the same level, and is near or part of the leader's fight. */
    private @Nullable Entity chooseFoe(@Nullable WalkthroughStep step) {
        Entity chosen = null;
        double range = BATTLE_RANGE;
        for (Entity entity : world.entities.all()) {
            if (isOrdinaryEnemy(entity) && isWithin(entity, range) && isFairGame(entity, step)) {
                chosen = entity;
                range = Scalars.flatDistance(entity.position(), body.position());
            }
        }
        boolean isInReach =
                chosen == null || chosen.isFlying() || !body.grounded || steering.canReach(chosen.position());
        return isInReach && body.carrier == null ? chosen : null;
    }

    private static boolean isOrdinaryEnemy(Entity entity) {
        Defense defense = entity.model.health().defense(AttackType.NORMAL);
        Behaviour behaviour = entity.model.ai().behaviour();
        return entity.model.kind() == Kind.ENEMY
                && entity.isAlive()
                && entity.isPresent()
                && !entity.isFrozen()
                && behaviour != Behaviour.NONE
                && behaviour != Behaviour.BOLT
                && (defense.factor() > 0 || defense.backFactor() > 0);
    }

    private boolean isFairGame(Entity enemy, @Nullable WalkthroughStep step) {
        if (spared.contains(enemy.id)) {
            return false;
        }
        List<Entity> wave = world.progress.wave;
        boolean isLeadersFoe = step != null
                && (step.verb() == WalkthroughStep.Verb.CLEAR
                        ? wave != null && wave.contains(enemy)
                        : step.entity().equals(enemy.id));
        boolean isLevel = Math.abs(enemy.position().y() - body.position().y()) <= Terrain.STEP;
        return isLeadersFoe || (enemy.ai.alert && isLevel && isWithin(enemy, GUARD_RANGE));
    }

    private boolean isWithin(Entity entity, double range) {
        return Scalars.flatDistance(entity.position(), body.position()) < range;
    }

    private Input keepUp(Leader leader) {
        if (!body.grounded) {
            return isCutOff ? askToFloat() : dodges.lure(place);
        }
        if (world.age - placedAt >= TICKS_BETWEEN_PLACES) {
            placedAt = world.age;
            place.set(leader.formation.placeFor(player, leader.stepsAhead(FORESIGHT)));
        }
        boolean hasArrived = body.position().distance(place) < ARRIVED;
        if (!hasArrived && steering.canReach(place)) {
            isCutOff = false;
            return dodges.lure(place);
        }
        steering.stop();
        isCutOff = !hasArrived && leader.formation.isLeaderAshore();
        return isCutOff ? askToFloat() : dodges.bideTime();
    }

    /** Use must be pressed with nothing in reach, or it would lift that instead. In the air no friend is. */
    private Input askToFloat() {
        Entity inReach = uses.inReach();
        if (inReach == null || who.askTicks > 0) {
            return Input.NONE.with(Button.USE);
        }
        return inReach.isPlayer()
                ? rescue.tap(Button.JUMP)
                : steering.sidestep(new Vector3d(body.position()).sub(inReach.position()));
    }
}
