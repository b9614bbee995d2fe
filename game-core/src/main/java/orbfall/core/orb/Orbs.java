package orbfall.core.orb;

import orbfall.core.event.Event;
import orbfall.core.event.EventType;
import orbfall.core.model.Gift;
import orbfall.core.model.Loot;
import orbfall.core.world.Entity;
import orbfall.core.world.Run;
import orbfall.core.world.World;

/** Orb ids and the run's count. */
public final class Orbs {
    private Orbs() {}

    /** Gives an arriving entity its id. It starts from the model's each time, so a realm's offset never adds up. */
    public static void identify(World world, Entity entity) {
        Loot loot = entity.model.loot();
        entity.orbId = loot.orbId();
        if (loot.trueOrb() && loot.orbId() != Loot.NO_ORB) {
            entity.orbId += world.level.realmAt(entity.position()).orbOffset();
        }
    }

    /** A true orb is blank once its id has been counted, whichever item carried it. */
    public static boolean isBlank(Run run, Entity entity) {
        return entity.model.loot().trueOrb() && run.orbs.contains(entity.orbId);
    }

    public static void collect(World world, Entity carrier) {
        Run run = world.run;
        boolean counted = run.orbs.add(carrier.orbId);
        run.orbsEver.add(carrier.orbId);
        if (carrier.model.loot().trueOrb()) {
            bestow(world, carrier.model.loot().orbId());
        } else if (counted) {
            run.falseOrbs.add(carrier.orbId);
        }
        Event event = world.emit(EventType.ORB, carrier);
        event.orbId = carrier.orbId;
        event.counted = counted;
        event.orbCount = run.orbs.size();
    }

    private static void bestow(World world, int baseId) {
        for (Gift gift : world.story().gifts) {
            if (gift.orbId() == baseId) {
                world.gifts.grant(gift.name());
            }
        }
    }
}
