package orbfall.core.sim;

import orbfall.core.fixture.Fixtures;
import orbfall.core.item.Carrying;
import orbfall.core.item.Contents;
import orbfall.core.lifecycle.Kinship;
import orbfall.core.model.KillTrigger;
import orbfall.core.orb.Orbs;
import orbfall.core.script.Interpreter;
import orbfall.core.world.Entity;
import orbfall.core.world.Roster;
import orbfall.core.world.World;

/** The end of a tick, or of a host's call: scripts, spawns and removals, until none is pending. */
final class Settling {
    private final World world;
    private final Roster entities;
    private final Interpreter scripts;
    private final Kinship kinship;
    private final Fixtures fixtures;

    Settling(World world, Interpreter scripts, Kinship kinship, Fixtures fixtures) {
        this.fixtures = fixtures;
        this.world = world;
        this.scripts = scripts;
        this.kinship = kinship;
        entities = world.entities;
    }

    /** Says whether any entity came, fell or went. Nothing else changes the list of entities. */
    boolean settle() {
        boolean changed = false;
        // In this order, so that an entity's scripts run as its life did: onInit, onDeath, and onKill last.
        while (true) {
            if (!entities.arriving.isEmpty()) {
                admit(entities.arriving.take());
            } else if (!entities.fallen.isEmpty()) {
                mourn(entities.fallen.take());
            } else if (!world.cuedScripts.isEmpty()) {
                scripts.run(world.cuedScripts.take(), world.cuedOwners.take());
                continue;
            } else if (!world.roomScripts.isEmpty()) {
                scripts.run(world.roomScripts.take(), null);
                continue;
            } else if (!entities.leaving.isEmpty()) {
                dismiss(entities.leaving.take());
            } else {
                break;
            }
            changed = true;
        }
        if (changed) {
            kinship.endArrivals();
            entities.removeKilled();
        }
        return changed;
    }

    private void admit(Entity entity) {
        Orbs.identify(world, entity);
        kinship.welcome(entity);
        fixtures.install(entity);
        Carrying.arm(world, entity);
        entities.admit(entity);
        scripts.run(entity.model.hooks().onInit(), entity);
    }

    private void mourn(Entity entity) {
        Contents.spill(world, entity);
        scripts.run(entity.model.hooks().onDeath(), entity);
    }

    private void dismiss(Entity entity) {
        if (entity.killedBy != KillTrigger.NONE) {
            scripts.run(entity.model.hooks().onKill(), entity);
        }
        kinship.part(entity);
        fixtures.remove(entity);
    }
}
