package orbfall.core.wave;

import orbfall.core.level.Trigger;
import orbfall.core.math.Box;
import orbfall.core.world.Entity;
import orbfall.core.world.World;

/** Runs each of a room's triggers when what it waits for comes about. */
public final class Triggers {
    private final World world;

    public Triggers(World world) {
        this.world = world;
    }

    public void tick() {
        boolean[] spent = world.progress.spent;
        for (int i = 0; i < spent.length; i++) {
            Trigger trigger = world.level.triggers().get(i);
            boolean isMet = isMet(trigger);
            if (isMet && !spent[i]) {
                world.roomScripts.add(trigger.script());
            }
            spent[i] = isMet || (spent[i] && !trigger.repeat());
        }
    }

    private boolean isMet(Trigger trigger) {
        for (int i = 0; i < trigger.defeated().size(); i++) {
            if (!isDefeated(trigger.defeated().get(i))) {
                return false;
            }
        }
        Box area = trigger.area();
        return world.run.allows(trigger.flag()) && (area == null || world.isAnyPlayerIn(area, /* mustLive= */ false));
    }

    private boolean isDefeated(String id) {
        Entity entity = world.entities.find(id);
        return entity != null
                ? entity.isDefeated()
                : world.entities.findDormant(id) == null && !world.isStillToCome(id);
    }
}
