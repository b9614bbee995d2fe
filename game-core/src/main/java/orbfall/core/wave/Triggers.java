package orbfall.core.wave;

import java.util.ArrayList;
import java.util.List;
import orbfall.core.level.Trigger;
import orbfall.core.math.Box;
import orbfall.core.model.Condition;
import orbfall.core.script.Conditions;
import orbfall.core.world.Derived;
import orbfall.core.world.Entity;
import orbfall.core.world.Player;
import orbfall.core.world.PlayerList;
import orbfall.core.world.World;
import org.jspecify.annotations.Nullable;

/** Runs each of a room's triggers when what it waits for comes about. */
public final class Triggers {
    private final World world;
    private final Conditions conditions;
    private final List<Entity> near = new ArrayList<>();

    /** Whether a player has set off a trigger in this tick. */
    @Derived
    private boolean hasActor;

    public Triggers(World world, Conditions conditions) {
        this.world = world;
        this.conditions = conditions;
    }

    public void tick() {
        hasActor = false;
        boolean[] spent = world.progress.spent;
        for (int i = 0; i < spent.length; i++) {
            Trigger trigger = world.level.triggers().get(i);
            Box area = trigger.area();
            if (area != null && !trigger.by().isEmpty()) {
                watchEntities(i, trigger, area);
                continue;
            }
            if (area != null) {
                watchPlayers(i, trigger, area);
                continue;
            }
            boolean isMet = isMet(trigger, null);
            if (isMet && !spent[i]) {
                world.scripts.ofRoom.add(trigger.script());
            }
            spent[i] = isMet || (spent[i] && !trigger.repeat());
        }
    }

    /** Runs a trigger for each player who meets it anew, so that a friend who stays in its area does not jam it. */
    private void watchPlayers(int index, Trigger trigger, Box area) {
        PlayerList players = world.players;
        List<Entity> served = world.progress.insideTriggers.get(index);
        if (players.firstIn(area, /* mustLive= */ false) == null || !isMet(trigger, null)) {
            served.clear();
            return;
        }
        for (int i = 0; i < players.size(); i++) {
            Player player = players.get(i);
            if (!player.isIn(area, /* mustLive= */ false)) {
                served.remove(player.entity);
            } else if (!world.progress.spent[index] && !served.contains(player.entity) && takesTurn(player)) {
                served.add(player.entity);
                world.progress.spent[index] = !trigger.repeat();
                world.scripts.ofRoom.add(trigger.script());
            }
        }
    }

    /** The room's scripts mean one player in a tick, so what a second sets off waits for the next. */
    private boolean takesTurn(Player player) {
        if (hasActor && world.players.actingSeat != player.seat) {
            return false;
        }
        hasActor = true;
        world.players.actingSeat = player.seat;
        return true;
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
