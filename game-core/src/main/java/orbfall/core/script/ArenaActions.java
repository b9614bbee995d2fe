package orbfall.core.script;

import orbfall.core.combat.Freezing;
import orbfall.core.loading.OnDemand;
import orbfall.core.loading.Part;
import orbfall.core.math.WorkBudget;
import orbfall.core.model.ArenaAction;
import orbfall.core.model.KillTrigger;
import orbfall.core.world.Entity;
import orbfall.core.world.Hazard;
import orbfall.core.world.Player;
import orbfall.core.world.World;

/** Carries out each {@link ArenaAction}. */
final class ArenaActions {
    private ArenaActions() {}

    @OnDemand(Part.REST)
    static void perform(World world, ArenaAction action) {
        if (action instanceof ArenaAction.Reshape patch) {
            world.reshape(patch);
        } else if (action instanceof ArenaAction.RemoveHazard remove) {
            Hazard hazard = world.hazards.find(remove.id());
            if (hazard != null) {
                remove(world, hazard);
            }
        }
    }

    private static void remove(World world, Hazard hazard) {
        world.budget.spend(world.entities.size() + WorkBudget.ACTION * world.hazards.size());
        for (Entity platform : hazard.platforms) {
            Freezing.shatter(world, platform, KillTrigger.SUICIDE);
        }
        for (Entity entity : world.entities.all()) {
            entity.deferred = entity.deferred == hazard ? null : entity.deferred;
            entity.fixture.spikes = entity.fixture.spikes == hazard ? null : entity.fixture.spikes;
        }
        for (Player player : world.players) {
            player.respawn.inside.remove(hazard);
            player.respawn.hazard = player.respawn.hazard == hazard ? null : player.respawn.hazard;
        }
        world.hazards.takeAway(hazard);
        world.landRevision++;
    }
}
