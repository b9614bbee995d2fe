package orbfall.core.bot;

import static java.util.Objects.requireNonNull;

import java.util.List;
import orbfall.core.input.Button;
import orbfall.core.input.Input;
import orbfall.core.level.Intent;
import orbfall.core.level.Terrain;
import orbfall.core.math.Rng;
import orbfall.core.math.Scalars;
import orbfall.core.model.Kind;
import orbfall.core.world.Body;
import orbfall.core.world.Entity;
import orbfall.core.world.World;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;

/** One try at a room, from its entrance: carries out the steps of a plan in order. */
final class Attempt {
    private static final double ARRIVED = 0.2;
    private static final double AWAITED = 0.3;
    private static final double STRIKING_RANGE = 1.25;

    /** An enemy that comes this near is dealt with before the plan goes on. */
    private static final double THREAT_RANGE = 1.8;

    private static final int TICKS_BETWEEN_PRESSES = 6;

    final World world;
    private final Skill skill;
    private final Rng random;
    private final List<Intent> plan;
    private final Body body;
    private final Eyes eyes;
    private final Legs legs;

    private int step;
    private int ticksInStep;
    private boolean hasJumped;
    private boolean hasFallen;

    Attempt(World world, Skill skill, Rng random, List<Intent> plan) {
        this.world = world;
        this.skill = skill;
        this.random = random;
        this.plan = plan;
        body = world.player.body;
        eyes = new Eyes(skill.lag);
        legs = new Legs(world);
        begin(0);
    }

    Input next() {
        eyes.look(world);
        if (world.hold() != null || !world.player.isAlive()) {
            hasFallen = true;
            return Input.NONE;
        }
        if (hasFallen) {
            hasFallen = false;
            begin(lastReachableStep());
        }
        while (step < plan.size() && isDone(plan.get(step))) {
            begin(step + 1);
        }
        if (step == plan.size() || (ticksInStep++ < skill.lag && body.grounded)) {
            return Input.NONE;
        }
        Entity threat = body.grounded ? threat() : null;
        return threat == null ? carryOut(plan.get(step)) : fight(threat);
    }

    private void begin(int newStep) {
        step = newStep;
        ticksInStep = 0;
        hasJumped = false;
        legs.error.set(random.between(-1, 1), 0, random.between(-1, 1));
        legs.error.mul(skill.aimError / Math.max(1, legs.error.length()));
    }

    /** A fall may have put the player back before a ferry or a leap, so go back to a step that can be walked to. */
    private int lastReachableStep() {
        for (int i = Math.min(step, plan.size() - 1); i > 0; i--) {
            if (plan.get(i).verb() == Intent.Verb.GO
                    && legs.canReach(plan.get(i).place())) {
                return i;
            }
        }
        return 0;
    }

    private boolean isDone(Intent intent) {
        Entity entity = world.entities.find(intent.entity());
        hasJumped |= !body.grounded;
        return switch (intent.verb()) {
            case GO -> body.grounded && Scalars.flatDistance(body.position(), aimedAt(intent)) < ARRIVED;
            case JUMP -> body.grounded && hasJumped;
            case BOARD -> entity == null || body.carrier == entity;
            case FIGHT -> entity == null || !entity.isAlive();
            case TAKE -> entity == null || world.taken.contains(entity.id);
            case WAIT -> ticksInStep >= intent.ticks();
            case AWAIT -> entity == null || Scalars.flatDistance(eyes.see(entity), intent.place()) < AWAITED;
        };
    }

    private Input carryOut(Intent intent) {
        return switch (intent.verb()) {
            case GO -> legs.travel(aimedAt(intent));
            case JUMP -> legs.leap(intent.place());
            case BOARD -> legs.leap(eyes.see(subjectOf(intent)));
            case FIGHT -> fight(subjectOf(intent));
            case TAKE -> fetch(eyes.see(subjectOf(intent)));
            case WAIT, AWAIT -> Input.NONE;
        };
    }

    private Vector3dc aimedAt(Intent intent) {
        return new Vector3d(intent.place()).add(legs.error);
    }

    /** A step whose entity is gone counts as done, so one that is being carried out has it. */
    private Entity subjectOf(Intent intent) {
        return requireNonNull(world.entities.find(intent.entity()));
    }

    private Input fetch(Vector3dc item) {
        boolean isOverhead = item.y() > body.position().y() + Terrain.STEP;
        return isOverhead && Scalars.flatDistance(body.position(), item) < 1.2 ? legs.leap(item) : legs.travel(item);
    }

    private Input fight(Entity foe) {
        Vector3dc at = body.position();
        Vector3dc seen = eyes.see(foe);
        if (Scalars.flatDistance(at, seen) > STRIKING_RANGE || Math.abs(seen.y() - at.y()) > 1) {
            return legs.travel(seen);
        }
        if (world.run.tick % TICKS_BETWEEN_PRESSES != 0) {
            return Input.NONE;
        }
        return Input.move(seen.x() - at.x(), seen.z() - at.z()).with(Button.STRIKE);
    }

    private @Nullable Entity threat() {
        for (Entity entity : world.entities.all()) {
            Vector3dc seen = eyes.see(entity);
            if (entity.model.kind() == Kind.ENEMY
                    && entity.isAlive()
                    && entity.mind.alert
                    && seen.distance(body.position()) < THREAT_RANGE
                    && Math.abs(seen.y() - body.position().y()) <= Terrain.STEP) {
                return entity;
            }
        }
        return null;
    }
}
