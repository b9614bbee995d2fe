package orbfall.core.wave;

import java.util.ArrayList;
import java.util.List;
import orbfall.core.level.Trigger;
import orbfall.core.math.Box;
import orbfall.core.model.Condition;
import orbfall.core.script.Conditions;
import orbfall.core.world.Entity;
import orbfall.core.world.Player;
import orbfall.core.world.World;
import org.jspecify.annotations.Nullable;

/** Runs each of a room's triggers when what it waits for comes about. */
public final class Triggers {
    private final World world;
    private final Conditions conditions;
    private final List<Entity> near = new ArrayList<>();

    public Triggers(World world, Conditions conditions) {
        this.world = world;
        this.conditions = conditions;
    }

    public void tick() {
        boolean[] spent = world.progress.spent;
        for (int i = 0; i < spent.length; i++) {
            Trigger trigger = world.level.triggers().get(i);
            Box area = trigger.area();
            if (area != null && !trigger.by().isEmpty()) {
                watchEntities(i, trigger, area);
                continue;
            }
            Player inside = area == null ? null : world.players.firstIn(area, /* mustLive= */ false);
            boolean isMet = (area == null || inside != null) && isMet(trigger, null);
            if (isMet && !spent[i]) {
                world.players.actingSeat = inside == null ? world.players.actingSeat : inside.seat;
                world.scripts.ofRoom.add(trigger.script());
            }
            spent[i] = isMet || (spent[i] && !trigger.repeat());
        }
    }

    /** Runs a trigger for each entity that meets it now, and did not a tick ago. */
    private void watchEntities(int index, Trigger trigger, Box area) {
        boolean[] spent = world.progress.spent;
        if (spent[index] || !world.hasBudget()) {
            return;
        }
        List<Entity> inside = world.progress.insideTriggers.get(index);
        world.bodyGrid.search(area, near);
        int met = 0;
        for (int i = 0; i < near.size() && !spent[index] && world.hasBudget(); i++) {
            Entity entity = near.get(i);
            if (entity.isPresent()
                    && entity.model.name().equals(trigger.by())
                    && area.overlaps(entity.body.box)
                    && isMet(trigger, entity)) {
                near.set(met++, entity);
                world.budget.spend(inside.size());
                if (!inside.contains(entity)) {
                    world.cue(trigger.script(), entity);
                    spent[index] = !trigger.repeat();
                }
            }
        }
        inside.clear();
        for (int i = 0; i < met; i++) {
            inside.add(near.get(i));
        }
    }

    /** Whether all but its area holds. */
    private boolean isMet(Trigger trigger, @Nullable Entity self) {
        for (int i = 0; i < trigger.defeated().size(); i++) {
            if (!isDefeated(trigger.defeated().get(i))) {
                return false;
            }
        }
        Condition condition = trigger.condition();
        return world.run.allows(trigger.flag()) && (condition == null || conditions.holds(condition, self));
    }

    private boolean isDefeated(String id) {
        Entity entity = world.entities.find(id);
        return entity != null
                ? entity.isDefeated()
                : world.entities.findDormant(id) == null && !world.isStillToCome(id);
    }
}
