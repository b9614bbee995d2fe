package orbfall.core.script;

import orbfall.core.lifecycle.Bubbles;
import orbfall.core.lifecycle.Phases;
import orbfall.core.model.ActorAction;
import orbfall.core.model.Behaviour;
import orbfall.core.world.Body;
import orbfall.core.world.CombatState;
import orbfall.core.world.Entity;
import orbfall.core.world.Glide;
import orbfall.core.world.Player;
import orbfall.core.world.World;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;

/** Carries out each {@link ActorAction}. */
final class ActorActions {
    private final World world;
    private final Targets targets;

    ActorActions(World world, Targets targets) {
        this.world = world;
        this.targets = targets;
    }

    void perform(ActorAction action, @Nullable Entity self) {
        Entity actor = targets.find(action.target(), self);
        if (actor == null) {
            return;
        }
        direct(actor, action, self);
        if (isForEveryPlayer(action)) {
            for (Player friend : world.players) {
                if (friend.entity != actor && (friend.isUp() || action instanceof ActorAction.Become)) {
                    direct(friend.entity, action, self);
                }
            }
        }
    }

    /** The players share a form, so that whoever a script changes is changed back, and they act a scene together. */
    private boolean isForEveryPlayer(ActorAction action) {
        return Targets.isThePlayer(action.target())
                && (action instanceof ActorAction.Become
                        || (world.staging.isScene && !(action instanceof ActorAction.Move)));
    }

    private void direct(Entity actor, ActorAction action, @Nullable Entity self) {
        if (action instanceof ActorAction.Play play) {
            play(actor, play.animation());
        } else if (action instanceof ActorAction.Move move) {
            move(actor, move, self);
        } else if (action instanceof ActorAction.Face face) {
            Vector3dc point = targets.pointOf(face.toward(), self);
            actor.body.face(point == null ? actor.position() : point);
        } else if (action instanceof ActorAction.Become become) {
            Phases.become(world, actor, world.model(become.model()));
        }
    }

    /** The dead keep to their death sequence, which waits for its own animations. */
    private static void play(Entity actor, String animation) {
        if (actor.isAlive() && actor.play(animation)) {
            boolean isDriven = actor.isPlayer() || actor.model.ai().behaviour() != Behaviour.NONE;
            boolean mayLoop = actor.playback.animation.loop() && !isDriven;
            boolean isBusy = !mayLoop && (isDriven || actor.model.isFighter());
            actor.vitals.stance = isBusy ? CombatState.ATTACKING : CombatState.READY;
        }
    }

    private void move(Entity actor, ActorAction.Move move, @Nullable Entity self) {
        Vector3dc to = targets.pointOf(move.to(), self);
        if (to == null || !actor.isPresent() || !actor.isLoose()) {
            return;
        }
        world.markChanged(actor);
        // A boss that flings the player away is about to change the ground. A room's trigger may be only a launch pad.
        boolean isFlung = self != null && Targets.isThePlayer(move.target());
        if (actor.player != null && (move.ticks() == 0 || world.staging.isScene || isFlung)) {
            Bubbles.escort(world, actor.player);
        }
        Body body = actor.body;
        if (move.ticks() == 0) {
            body.place(new Vector3d(to));
            // The grid of bodies is refilled only as entities come and go, or physics runs.
            world.entities.hasJumped = true;
            if (body.glide != null) {
                world.budget.spend(world.entities.gliding.size());
                world.entities.gliding.remove(actor);
                body.glide = null;
            }
            return;
        }
        if (body.glide == null) {
            world.entities.gliding.add(actor);
        }
        body.glide = new Glide(move, new Vector3d(actor.position()), new Vector3d(to), world.age);
    }
}
