package orbfall.core.bot;

import static java.util.Objects.requireNonNull;

import java.util.List;
import orbfall.core.input.Button;
import orbfall.core.input.Input;
import orbfall.core.item.UseButton;
import orbfall.core.level.Terrain;
import orbfall.core.level.WalkthroughStep;
import orbfall.core.level.Wave;
import orbfall.core.math.Box;
import orbfall.core.math.Rng;
import orbfall.core.math.Scalars;
import orbfall.core.script.Conditions;
import orbfall.core.script.Targets;
import orbfall.core.world.Body;
import orbfall.core.world.CombatState;
import orbfall.core.world.Dialogue;
import orbfall.core.world.Entity;
import orbfall.core.world.Hazard;
import orbfall.core.world.Player;
import orbfall.core.world.RoomProgress;
import orbfall.core.world.World;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;

/** One try at a room, from its entrance: carries out the steps of a plan in order. */
final class PlanRunner {
    private static final double ARRIVED = 0.2;
    private static final double AWAITED = 0.3;
    private static final double LIFTING_RANGE = 1;
    private static final double CASTING_RANGE = 3.15;
    private static final double POST_RADIUS = 2;
    private static final int JUST_NOW = 10;

    /** Steps that are passed in one tick, at most. A loop of steps that are all done would otherwise never end. */
    private static final int MOST_SKIPS = 200;

    final World world;
    final Player player;
    final PlanCursor plan;
    private final BotType type;
    private final Rng random;
    private final Conditions conditions;
    private final Body body;
    private final Perception perception;
    private final Steering steering;
    private final Fighting fighting;
    private final IndirectAttacks indirectAttacks;
    private final UseButton uses;

    private int answer;
    private int ticksInStep;
    private boolean hasJumped;
    private boolean hasFallen;
    private boolean hasPressed;
    private boolean shields;

    /** Null unless a step has it dodge. */
    private @Nullable Dodging dodging;

    PlanRunner(World world, Player player, BotType type, Rng random, PlanCursor plan) {
        this.world = world;
        this.player = player;
        this.type = type;
        this.random = random;
        this.plan = plan;
        conditions = new Conditions(world, new Targets(world), random);
        body = player.entity.body;
        perception = new Perception(type.lag);
        steering = new Steering(world, body);
        fighting = new Fighting(world, body, perception, steering, type);
        indirectAttacks = new IndirectAttacks(world, player.entity, perception, steering, fighting);
        uses = new UseButton(world, player.entity);
        begin();
    }

    /** Begins the present step afresh, with the same player or another. */
    PlanRunner resumedBy(Player successor) {
        PlanRunner runner = new PlanRunner(world, successor, type, random, plan);
        runner.answer = answer;
        runner.setDodging(dodging != null);
        return runner;
    }

    Input next() {
        Input input = decide();
        if (dodging != null && isInControl()) {
            input = dodging.adjust(input);
        }
        return shields ? input.with(Button.SHIELD) : input;
    }

    @Nullable
    WalkthroughStep step() {
        return plan.step();
    }

    private Input decide() {
        perception.look(world);
        if (world.dialogue.open) {
            return converse(world.dialogue);
        }
        if (!isInControl()) {
            hasFallen |= player.isRespawning();
            shields &= !hasFallen;
            return Input.NONE;
        }
        if (hasFallen) {
            hasFallen = false;
            // A fall may have put the player back before a ferry or a leap, so go back to a step that can be walked to.
            plan.backTo(earlier -> earlier.verb() == WalkthroughStep.Verb.GO && steering.canReach(earlier.place()));
            begin();
        }
        WalkthroughStep step = findStepToDo();
        if (step == null || (ticksInStep++ < type.lag && body.grounded)) {
            return Input.NONE;
        }
        boolean isIndirect = step.verb() == WalkthroughStep.Verb.LURE
                || step.verb() == WalkthroughStep.Verb.PELT
                || step.verb() == WalkthroughStep.Verb.SHOOT
                || step.verb() == WalkthroughStep.Verb.DODGE
                || step.verb() == WalkthroughStep.Verb.WAIT_FOR;
        Entity threat =
                !isIndirect && body.grounded && !player.entity.isBurdened() && !shields ? fighting.threat() : null;
        return threat == null || isToBeFrozen(threat) ? carryOut(step) : fighting.fight(threat);
    }

    private void setDodging(boolean isOn) {
        dodging = isOn ? new Dodging(world, player.entity, type, random) : null;
    }

    private boolean isInControl() {
        return !world.dialogue.open && world.hold() == null && !world.staging.isScene && player.entity.isAlive();
    }

    private @Nullable WalkthroughStep findStepToDo() {
        if (plan.leaveFinishedLoop(world.run.flags)) {
            shields = false;
            begin();
        }
        for (int skips = 0; skips < MOST_SKIPS; skips++) {
            WalkthroughStep step = plan.step();
            if (step == null) {
                return null;
            } else if (isDone(step)) {
                plan.advance();
            } else if (step.steps().isEmpty()) {
                return step;
            } else {
                plan.enter(step);
            }
            begin();
        }
        return null;
    }

    /** Picks its answer if there is a question, and turns the page. */
    private Input converse(Dialogue dialogue) {
        int wanted =
                Math.min(answer, Math.max(0, dialogue.lines.get(0).choices().size() - 1));
        if (dialogue.choice == wanted) {
            return press(body.position(), Button.USE);
        }
        return world.run.tick % 2 == 0 ? Input.move(0, wanted - dialogue.choice) : Input.NONE;
    }

    private boolean isToBeFrozen(Entity enemy) {
        for (WalkthroughStep intent : plan.siblings()) {
            if (intent.verb() == WalkthroughStep.Verb.FREEZE && intent.entity().equals(enemy.id)) {
                return true;
            }
        }
        return false;
    }

    private void begin() {
        ticksInStep = 0;
        hasJumped = false;
        hasPressed = false;
        steering.error.set(random.between(-1, 1), 0, random.between(-1, 1));
        steering.error.mul(type.aimError / Math.max(1, steering.error.length()));
    }

    private boolean isDone(WalkthroughStep intent) {
        Entity entity = find(intent.entity());
        hasJumped |= !body.grounded;
        return switch (intent.verb()) {
            case STRIKE, ICICLE, BOOMERANG -> hasPressed && player.entity.vitals.stance == CombatState.READY;
            case FREEZE -> entity == null || entity.isFrozen();
            case SHIELD -> shields == (intent.count() == 1);
            case DODGE -> (dodging != null) == (intent.count() == 1);
            case TIME -> hasJustGoneOut(world.hazards.find(intent.entity()));
            case GO, WALK -> body.grounded && Scalars.flatDistance(body.position(), aimedAt(intent)) < ARRIVED;
            case JUMP -> body.grounded && hasJumped;
            case BOARD -> entity == null || body.carrier == entity;
            case FIGHT, LURE, PELT, SHOOT -> entity == null ? !world.isStillToCome(intent.entity()) : !entity.isAlive();
            case LIFT -> entity == null || player.entity.links.held != null;
            case THROW -> player.entity.links.held == null;
            case CLEAR -> world.progress.wavesCleared >= Math.min(intent.count(), world.level.waveCount());
            case TAKE -> entity == null || world.progress.taken.contains(entity.id);
            case WAIT -> ticksInStep >= intent.count();
            case AWAIT -> entity == null || Scalars.flatDistance(perception.see(entity), intent.place()) < AWAITED;
            case USE -> entity == null || hasPressed;
            case ANSWER -> answer == intent.count();
            case WAIT_FOR -> conditions.holds(requireNonNull(intent.condition()), player.entity);
            case IF -> intent.steps().isEmpty() || !conditions.holds(requireNonNull(intent.condition()), player.entity);
            case UNTIL -> world.run.allows(intent.entity());
        };
    }

    private Input carryOut(WalkthroughStep intent) {
        return switch (intent.verb()) {
            case GO -> steering.travel(aimedAt(intent));
            case WALK -> steering.walk(aimedAt(intent));
            case STRIKE -> pressOnce(intent.place(), Button.STRIKE);
            case ICICLE -> pressOnce(intent.place(), Button.ICICLE);
            case BOOMERANG -> pressOnce(intent.place(), Button.BOOMERANG);
            case SHIELD -> {
                shields = intent.count() == 1;
                yield Input.NONE;
            }
            case DODGE -> {
                setDodging(intent.count() == 1);
                yield Input.NONE;
            }
            case SHOOT -> shoot(find(intent.entity()), aimedAt(intent));
            case JUMP -> steering.leap(intent.place());
            case BOARD -> steering.leap(perception.see(subjectOf(intent)));
            case FIGHT -> engage(world.entities.find(intent.entity()));
            case LURE -> dodging == null ? indirectAttacks.lure(aimedAt(intent)) : steering.travel(aimedAt(intent));
            case PELT -> {
                Entity enemy = find(intent.entity());
                yield enemy == null ? steering.travel(body.position()) : indirectAttacks.pelt(enemy);
            }
            case CLEAR -> engage(fighting.nextOfWave());
            case FREEZE -> freeze(perception.see(subjectOf(intent)));
            case LIFT -> lift(subjectOf(intent));
            case THROW -> press(intent.place(), Button.USE);
            case TAKE -> fetch(perception.see(subjectOf(intent)));
            case USE -> use(subjectOf(intent));
            case ANSWER -> {
                answer = intent.count();
                yield Input.NONE;
            }
            case WAIT_FOR -> dodging == null ? indirectAttacks.bideTime() : Input.NONE;
            case WAIT, AWAIT, TIME, IF, UNTIL -> Input.NONE;
        };
    }

    private Vector3dc aimedAt(WalkthroughStep intent) {
        return new Vector3d(intent.place()).add(steering.error);
    }

    /** A step whose entity is gone counts as done, so one that is being carried out has it. */
    private Entity subjectOf(WalkthroughStep intent) {
        return requireNonNull(find(intent.entity()));
    }

    private @Nullable Entity find(String id) {
        if (!id.equals(WalkthroughStep.NEWEST_ICE)) {
            return world.findNearOrFar(id);
        }
        Entity newest = null;
        for (Hazard hazard : world.hazards) {
            for (Entity platform : hazard.platforms) {
                newest = newest == null || platform.born > newest.born ? platform : newest;
            }
        }
        return newest;
    }

    private static boolean hasJustGoneOut(@Nullable Hazard hazard) {
        return hazard == null || (!hazard.lit && hazard.clock - hazard.switchedAt < JUST_NOW);
    }

    private Input fetch(Vector3dc item) {
        boolean isOverhead = item.y() > body.position().y() + Terrain.STEP;
        return isOverhead && Scalars.flatDistance(body.position(), item) < 1.2
                ? steering.leap(item)
                : steering.travel(item);
    }

    /** With nobody to fight, it goes to where the next wave is waiting for it. */
    private Input engage(@Nullable Entity foe) {
        if (foe != null) {
            return fighting.fight(foe);
        }
        RoomProgress progress = world.progress;
        List<Wave> waves = world.level.waves();
        Box area = progress.wave == null && progress.wavesCleared < waves.size()
                ? waves.get(progress.wavesCleared).area()
                : null;
        return steering.travel(area == null ? body.position() : steering.nearestGround(area));
    }

    /** What is not yet a corpse has to be made one first. */
    private Input lift(Entity thing) {
        if (thing.model.isFighter() && thing.isAlive()) {
            return fighting.fight(thing);
        }
        Vector3dc seen = perception.see(thing);
        Entity offered = uses.inReach();
        // Of two corpses side by side, Use takes the nearer.
        boolean isAnotherNearer = thing.model.isFighter() && offered != null && offered != thing && offered.isCorpse();
        return isAnotherNearer || Scalars.flatDistance(body.position(), seen) > LIFTING_RANGE
                ? steering.travel(seen)
                : press(seen, Button.USE);
    }

    private Input use(Entity thing) {
        if (uses.inReach() != thing || !body.grounded) {
            return steering.travel(perception.see(thing));
        }
        Input input = press(thing.position(), Button.USE);
        hasPressed = input.holds(Button.USE);
        return input;
    }

    private Input shoot(@Nullable Entity enemy, Vector3dc post) {
        return enemy == null || Scalars.flatDistance(body.position(), post) > POST_RADIUS
                ? steering.travel(post)
                : press(perception.see(enemy), Button.STRIKE);
    }

    private Input freeze(Vector3dc seen) {
        return Scalars.flatDistance(body.position(), seen) > CASTING_RANGE
                ? steering.travel(seen)
                : press(seen, Button.ICICLE);
    }

    /** Keeps pressing until the player has begun the move, and then lets go. */
    private Input pressOnce(Vector3dc toward, Button button) {
        hasPressed |= player.entity.vitals.stance == CombatState.ATTACKING && player.entity.playback.frame == 0;
        return hasPressed ? Input.NONE : press(toward, button);
    }

    /** Every other tick, so that the button comes up in between. */
    private Input press(Vector3dc toward, Button button) {
        Vector3dc at = body.position();
        return world.run.tick % 2 == 0
                ? Input.move(toward.x() - at.x(), toward.z() - at.z()).with(button)
                : Input.NONE;
    }
}
