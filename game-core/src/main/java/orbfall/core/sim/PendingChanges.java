package orbfall.core.sim;

import orbfall.core.fixture.Fixtures;
import orbfall.core.item.Carrying;
import orbfall.core.item.ContainerContents;
import orbfall.core.lifecycle.LinkedEntities;
import orbfall.core.lifecycle.Phases;
import orbfall.core.model.KillTrigger;
import orbfall.core.orb.Orbs;
import orbfall.core.script.Interpreter;
import orbfall.core.script.ScriptTimers;
import orbfall.core.world.Blow;
import orbfall.core.world.Entity;
import orbfall.core.world.EntityList;
import orbfall.core.world.ScriptQueues;
import orbfall.core.world.World;

/** The end of a tick, or of a host's call: scripts, spawns and removals, until none is pending. */
final class PendingChanges {
    private final World world;
    private final EntityList entities;
    private final Interpreter scripts;
    private final LinkedEntities linked;
    private final Fixtures fixtures;

    PendingChanges(World world, Interpreter scripts, LinkedEntities linked, Fixtures fixtures) {
        this.fixtures = fixtures;
        this.world = world;
        this.scripts = scripts;
        this.linked = linked;
        entities = world.entities;
    }

    /** Says whether any entity came, fell, jumped or went. Nothing else changes the list of entities. */
    boolean settle() {
        ScriptQueues queues = world.scripts;
        boolean changed = false;
        // In this order, so that an entity's scripts run as its life did: onInit, onHit, onDeath, and onKill last.
        while (true) {
            if (!entities.arriving.isEmpty()) {
                admit(entities.arriving.take());
            } else if (!queues.blows.isEmpty()) {
                answer(queues.blows.take());
            } else if (!entities.fallen.isEmpty()) {
                mourn(entities.fallen.take());
            } else if (!queues.cued.isEmpty()) {
                scripts.run(queues.cued.take(), queues.cuedOwners.take());
                continue;
            } else if (!queues.ofRoom.isEmpty()) {
                scripts.run(queues.ofRoom.take(), null);
                continue;
            } else if (!queues.woken.isEmpty()) {
                scripts.resume(queues.woken.take());
                continue;
            } else if (!entities.leaving.isEmpty()) {
                dismiss(entities.leaving.take());
            } else {
                break;
            }
            changed = true;
        }
        ScriptTimers.endFinishedScene(world);
        changed |= entities.hasJumped;
        entities.hasJumped = false;
        if (changed) {
            linked.endArrivals();
            entities.removeKilled();
        }
        return changed;
    }

    private void admit(Entity entity) {
        Orbs.identify(world, entity);
        linked.welcome(entity);
        fixtures.install(entity);
        Carrying.arm(world, entity);
        entities.admit(entity);
        scripts.run(entity.model.hooks().onInit(), entity);
    }

    private void answer(Blow blow) {
        scripts.answer(blow);
        Phases.advance(world, blow.victim());
    }

    private void mourn(Entity entity) {
        ContainerContents.spill(world, entity);
        scripts.run(entity.model.hooks().onDeath(), entity);
    }

    private void dismiss(Entity entity) {
        if (entity.killedBy != KillTrigger.NONE) {
            scripts.run(entity.model.hooks().onKill(), entity);
        }
        linked.part(entity);
        fixtures.remove(entity);
    }
}
