package orbfall.core.script;

import java.util.List;
import orbfall.core.math.Rng;
import orbfall.core.math.WorkBudget;
import orbfall.core.model.Condition;
import orbfall.core.model.Ending;
import orbfall.core.model.EntityCondition;
import orbfall.core.model.Loot;
import orbfall.core.model.VariableCondition;
import orbfall.core.world.Blow;
import orbfall.core.world.Entity;
import orbfall.core.world.Run;
import orbfall.core.world.World;
import org.jspecify.annotations.Nullable;

/** Tests the conditions of scripts, triggers and walkthroughs. */
public final class Conditions {
    private final World world;
    private final Targets targets;
    private final Rng random;

    /** An onlooker, such as a bot, must bring a {@code random} of its own. */
    public Conditions(World world, Targets targets, Rng random) {
        this.world = world;
        this.targets = targets;
        this.random = random;
    }

    /** {@code self} is null for one that belongs to the room. */
    public boolean holds(Condition condition, @Nullable Entity self) {
        Condition opposite = condition.opposite();
        return condition.isUnderstood()
                && holdsOfRun(condition, world.run)
                && (condition.ending().isEmpty() || condition.ending().equals(earnedEnding()))
                && holdsOfDeath(condition, self)
                && holdsOfBlow(condition, targets.blow)
                && (condition.entity() == null || holdsOfEntity(condition.entity(), self))
                && (opposite == null || (opposite.isUnderstood() && !holds(opposite, self)))
                && (condition.chance() == 1 || random.next() < condition.chance());
    }

    /** The id of the ending that the run would have now. */
    public String earnedEnding() {
        List<Ending> endings = world.story().endings;
        for (int i = 0; i < endings.size(); i++) {
            world.budget.spend(WorkBudget.LOOKUP);
            Condition condition = endings.get(i).condition();
            if (condition == null || holds(condition, null)) {
                return endings.get(i).id();
            }
        }
        return Ending.PLAIN;
    }

    private boolean holdsOfRun(Condition condition, Run run) {
        VariableCondition variable = condition.variable();
        return run.allows(condition.flag())
                && run.orbs.size() >= condition.orbs()
                && (condition.orbId() == Loot.NO_ORB || run.orbs.contains(condition.orbId()))
                && (condition.falseOrbId() == Loot.NO_ORB || run.falseOrbs.contains(condition.falseOrbId()))
                && hasAllOf(condition.orbIds(), run)
                && run.falseOrbs.size() >= condition.falseOrbs()
                && (condition.gift().isEmpty() || run.gifts.contains(condition.gift()))
                && (condition.coins() == null || condition.coins().contains(run.coins))
                && (variable == null || variable.holdsFor(run.variables.get(variable.name())));
    }

    private boolean hasAllOf(List<Integer> orbIds, Run run) {
        world.budget.spend(orbIds.size());
        for (int i = 0; i < orbIds.size(); i++) {
            if (!run.orbs.contains(orbIds.get(i))) {
                return false;
            }
        }
        return true;
    }

    private static boolean holdsOfDeath(Condition condition, @Nullable Entity self) {
        int state = self == null || self.death == null ? 0 : self.death.state;
        return (condition.trigger() == null || (self != null && self.killedBy == condition.trigger()))
                && (state & condition.deathState()) == condition.deathState();
    }

    /** The attacker counts even if the blow used it up, as a shot's does. */
    private static boolean holdsOfBlow(Condition condition, @Nullable Blow blow) {
        Entity attacker = blow == null ? null : blow.attacker();
        return (condition.blowType() == null || (blow != null && blow.type() == condition.blowType()))
                && (condition.attackerModel().isEmpty()
                        || (attacker != null && attacker.model.name().equals(condition.attackerModel())));
    }

    private boolean holdsOfEntity(EntityCondition condition, @Nullable Entity self) {
        Entity usual = self == null ? world.players.acting().entity : self;
        Entity entity = condition.target().isEmpty() ? usual : targets.find(condition.target(), self);
        if (entity != null && isMetBy(entity, condition)) {
            return true;
        }
        // Anyone who stands in the right place will do, as for a trigger. A player's own script asks about them alone.
        boolean meansAnyPlayer = condition.target().isEmpty()
                ? self == null
                : Targets.isThePlayer(condition.target()) && (self == null || !self.isPlayer());
        return meansAnyPlayer && condition.area() != null && isMetByAnyPlayer(condition);
    }

    private boolean isMetByAnyPlayer(EntityCondition condition) {
        for (int i = 0; i < world.players.size(); i++) {
            if (world.players.get(i).isUp() && isMetBy(world.players.get(i).entity, condition)) {
                return true;
            }
        }
        return false;
    }

    private static boolean isMetBy(Entity entity, EntityCondition condition) {
        return (condition.health() == null || condition.health().contains(entity.vitals.health))
                && (condition.area() == null || condition.area().overlaps(entity.body.box))
                && (condition.animation().isEmpty() || entity.isPlaying(condition.animation()));
    }
}
