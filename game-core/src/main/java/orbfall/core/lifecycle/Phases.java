package orbfall.core.lifecycle;

import java.util.List;
import orbfall.core.math.WorkBudget;
import orbfall.core.model.Model;
import orbfall.core.model.Phase;
import orbfall.core.world.Entity;
import orbfall.core.world.World;

/** Takes entities through the phases of their models, and from one form to another. */
public final class Phases {
    private Phases() {}

    /** The least health that a blow can leave an entity with: where its next phase begins, or else none. */
    public static int healthFloor(Entity entity) {
        List<Phase> phases = entity.model.phases();
        return entity.phase < phases.size()
                ? Math.min(entity.vitals.health, phases.get(entity.phase).atHealth())
                : 0;
    }

    /** Begins each phase that an entity's health has fallen to. */
    public static void advance(World world, Entity entity) {
        List<Phase> phases = entity.model.phases();
        while (entity.isAlive()
                && world.hasBudget()
                && entity.phase < phases.size()
                && entity.vitals.health <= phases.get(entity.phase).atHealth()) {
            Phase phase = enterNext(world, entity);
            if (!phase.flag().isEmpty()) {
                world.run.setFlag(phase.flag(), true);
            }
            world.cue(phase.onStart(), entity);
        }
    }

    /** Puts an entity that is spawning into the last phase whose flag is set. */
    static void resume(World world, Entity entity) {
        List<Phase> phases = entity.model.phases();
        int reached = phases.size();
        while (reached > 0 && !world.run.flags.contains(phases.get(reached - 1).flag())) {
            reached--;
        }
        while (entity.phase < reached && world.hasBudget()) {
            entity.vitals.health = enterNext(world, entity).atHealth();
        }
    }

    /** Gives an entity another model's form, and that model's phases from their start. */
    public static void become(World world, Entity entity, Model form) {
        world.markChanged(entity);
        entity.phase = 0;
        entity.setModel(entity.model.inFormOf(form));
    }

    private static Phase enterNext(World world, Entity entity) {
        Phase phase = entity.model.phases().get(entity.phase++);
        world.budget.spend(WorkBudget.HOST_CALL + WorkBudget.LOOKUP * phase.cost());
        entity.setModel(phase.applyTo(entity.model, world.level.catalog().names));
        return phase;
    }
}
