package orbfall.core.script;

import static java.util.Objects.requireNonNull;

import java.util.List;
import orbfall.core.combat.Damage;
import orbfall.core.death.DeathSequence;
import orbfall.core.lifecycle.Bubbles;
import orbfall.core.math.WorkBudget;
import orbfall.core.model.Action;
import orbfall.core.model.FlowAction;
import orbfall.core.world.Blow;
import orbfall.core.world.Derived;
import orbfall.core.world.Entity;
import orbfall.core.world.WaitingScript;
import orbfall.core.world.World;
import org.jspecify.annotations.Nullable;

/** Runs scripts: their branches, loops, waits and scenes. {@link Effects} carries out every other action. */
public final class Interpreter {
    /** Far more than a room full of patterns needs. A script that waits on every tick would otherwise fill the memory. */
    private static final int MOST_WAITING = 20_000;

    public final Conditions conditions;

    private final World world;
    private final Damage damage;
    private final Targets targets;
    private final Effects effects;

    /** Set from a wait until the script has unwound. Each list on the way out adds what is left of it. */
    @Derived
    private @Nullable WaitingScript suspended;

    /** Whether the action in hand is within a scene. */
    @Derived
    private boolean isInScene;

    /** Degrees by which the repeats round the action in hand turn its spawns. */
    @Derived
    private double turn;

    public Interpreter(World world, Damage damage, DeathSequence deaths, ScriptHost host) {
        this.world = world;
        this.damage = damage;
        targets = new Targets(world);
        conditions = new Conditions(world, targets, world.random);
        effects = new Effects(world, targets, damage, deaths, host);
    }

    /** {@code self} is null for a script that belongs to the room. */
    public void run(List<Action> script, @Nullable Entity self) {
        boolean wasInScene = isInScene;
        isInScene = false;
        runList(script, 0, self);
        isInScene = wasInScene;
        keepIfWaiting(self, /* needsLife= */ true);
    }

    public void resume(WaitingScript script) {
        isInScene = script.isScene;
        // Another scene may have ended in this tick, while this one was neither waiting nor running.
        world.staging.isScene |= isInScene;
        int actingSeat = world.players.actingSeat;
        if (script.self == null) {
            world.players.actingSeat = script.actingSeat;
        }
        runParts(script.rest, script.self);
        isInScene = false;
        keepIfWaiting(script.self, script.needsLife);
        if (script.self == null) {
            world.players.actingSeat = actingSeat;
        }
    }

    /** Runs the victim's {@code onHit}. What that does to the victim itself does not run it again. */
    public void answer(Blow blow) {
        targets.blow = blow;
        damage.reacting = blow.victim();
        run(blow.victim().model.hooks().onHit(), blow.victim());
        damage.reacting = null;
        targets.blow = null;
    }

    /** Carries out one of a host's actions, and says whether it found anything to act on. */
    public boolean perform(Action action) {
        targets.isHostCall = true;
        boolean hasActed = effects.perform(action, null, 0);
        targets.isHostCall = false;
        return hasActed;
    }

    private void keepIfWaiting(@Nullable Entity self, boolean needsLife) {
        WaitingScript waiting = suspended;
        suspended = null;
        if (waiting != null && world.scripts.waiting.size() >= MOST_WAITING) {
            world.complain("the limit of " + MOST_WAITING + " waiting scripts was reached; the excess is dropped");
        } else if (waiting != null) {
            waiting.self = self;
            waiting.actingSeat = world.players.actingSeat;
            waiting.needsLife = needsLife && self != null && self.isAlive();
            world.scripts.waiting.add(waiting);
        }
    }

    /** The budget is what ends a script that feeds itself. */
    private void runList(List<Action> script, int from, @Nullable Entity self) {
        int next = from;
        while (next < script.size() && suspended == null && world.hasBudget()) {
            world.budget.spend(WorkBudget.ACTION);
            step(script.get(next++), self);
        }
        if (suspended != null && next < script.size()) {
            suspended.rest.add(new FlowAction.Remainder(script, next));
        }
    }

    /** Those that are left at another wait are taken over as they are, so that waits do not nest ever deeper. */
    private void runParts(List<Action> parts, @Nullable Entity self) {
        for (int i = 0; i < parts.size(); i++) {
            world.budget.spend(WorkBudget.LOOKUP);
            if (suspended == null) {
                step(parts.get(i), self);
            } else {
                suspended.rest.add(parts.get(i));
            }
        }
    }

    private void step(Action action, @Nullable Entity self) {
        if (action instanceof Action.If branch) {
            runList(conditions.holds(branch.condition(), self) ? branch.then() : branch.otherwise(), 0, self);
        } else if (action instanceof FlowAction.Wait wait) {
            suspend(wait.ticks());
        } else if (action instanceof FlowAction.Repeat repeat) {
            repeat(repeat, self);
        } else if (action instanceof FlowAction.Each each) {
            runForEach(each);
        } else if (action instanceof FlowAction.Scene scene) {
            playScene(scene, self);
        } else if (action instanceof FlowAction.Remainder remainder) {
            runList(remainder.script(), remainder.from(), self);
        } else if (action instanceof FlowAction.RestOfRound round) {
            double outerTurn = turn;
            turn += round.turn();
            runParts(round.parts(), self);
            turn = outerTurn;
            keepAngleIfWaiting(round.turn());
        } else if (action instanceof FlowAction.SceneEnd) {
            leaveScene();
        } else {
            effects.perform(action, self, turn);
            if (isInScene && (action instanceof Action.Talk || action instanceof Action.Ask)) {
                // No wait is counted until the lines have been read.
                suspend(1);
            }
        }
    }

    private void suspend(int ticks) {
        suspended = new WaitingScript();
        suspended.ticksLeft = ticks;
        suspended.isScene = isInScene;
    }

    private void repeat(FlowAction.Repeat repeat, @Nullable Entity self) {
        double outerTurn = turn;
        int round = repeat.first();
        for (; round < repeat.rounds() && suspended == null && world.hasBudget(); round++) {
            world.budget.spend(1);
            turn = outerTurn + repeat.angleOf(round);
            runList(repeat.script(), 0, self);
        }
        turn = outerTurn;
        keepAngleIfWaiting(repeat.angleOf(round - 1));
        if (suspended != null && round < repeat.rounds()) {
            suspended.rest.add(
                    new FlowAction.Repeat(repeat.rounds(), repeat.spread(), repeat.turn(), repeat.script(), round));
        }
    }

    private void keepAngleIfWaiting(double angle) {
        if (suspended != null) {
            Action restOfRound = new FlowAction.RestOfRound(angle, List.copyOf(suspended.rest));
            suspended.rest.clear();
            suspended.rest.add(restOfRound);
        }
    }

    /** Each entity runs it as a script of its own, so a wait in it holds up nothing else. */
    private void runForEach(FlowAction.Each each) {
        world.budget.spend(world.entities.size());
        for (int i = 0; i < world.entities.size() && world.hasBudget(); i++) {
            Entity entity = world.entities.get(i);
            if (!entity.isKilled() && entity.model.name().equals(each.model())) {
                run(each.script(), entity);
            }
        }
    }

    private void playScene(FlowAction.Scene scene, @Nullable Entity self) {
        if (isInScene) {
            runList(scene.script(), 0, self);
            return;
        }
        isInScene = true;
        world.staging.isScene = true;
        Bubbles.gather(world, requireNonNull(targets.playerNear(self).player));
        runList(scene.script(), 0, self);
        if (suspended == null) {
            leaveScene();
        } else {
            suspended.rest.add(new FlowAction.SceneEnd());
        }
    }

    /** At once, so that what follows a scene directs the room's camera and not the scene's. */
    private void leaveScene() {
        isInScene = false;
        world.budget.spend(world.scripts.waiting.size());
        ScriptTimers.endFinishedScene(world);
    }
}
