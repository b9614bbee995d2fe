package orbfall.core.combat;

import orbfall.core.event.EventType;
import orbfall.core.loading.OnDemand;
import orbfall.core.loading.Part;
import orbfall.core.model.Attack;
import orbfall.core.model.AttackType;
import orbfall.core.model.ItemMode;
import orbfall.core.model.KillTrigger;
import orbfall.core.model.Kind;
import orbfall.core.world.Entity;
import orbfall.core.world.World;

/** A blast that finds everything hostile in the room, and nothing else. */
public final class SmartBomb {
    private static final Attack BLAST = Attack.harm(4, AttackType.BLAST);

    private SmartBomb() {}

    @OnDemand(Part.REST)
    public static void detonate(World world, Damage damage, Entity by) {
        world.emit(EventType.SMART_BOMB, by);
        world.budget.spend(world.entities.size());
        for (Entity entity : world.entities.all()) {
            if (isHostile(entity)) {
                damage.harm(entity, BLAST, KillTrigger.SMARTBOMB, by, by.position());
            }
        }
    }

    private static boolean isHostile(Entity entity) {
        if (entity.model.is(ItemMode.PROJECTILE) || entity.model.is(ItemMode.BOMB)) {
            Entity owner = entity.links.owner();
            return entity.isLoose() && (owner == null || owner.model.kind() != Kind.PARTY);
        }
        return entity.model.kind() == Kind.ENEMY && entity.isAlive() && entity.isPresent() && entity.isLoose();
    }
}
