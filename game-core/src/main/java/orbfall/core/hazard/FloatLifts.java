package orbfall.core.hazard;

import orbfall.core.math.WorkBudget;
import orbfall.core.model.Buoyancy;
import orbfall.core.world.Entity;
import orbfall.core.world.Hazard;
import orbfall.core.world.World;
import org.joml.Vector3d;

/** Raises each of a liquid's floats while its flag is set. */
public final class FloatLifts {
    /** The share of the way to its height that a float covers in a tick. */
    private static final double EASING = 0.05;

    private final World world;
    private final Vector3d centre = new Vector3d();

    public FloatLifts(World world) {
        this.world = world;
    }

    public void tick() {
        for (int i = 0; i < world.hazards.size(); i++) {
            Hazard liquid = world.hazards.get(i);
            Buoyancy buoyancy = liquid.spec.buoyancy();
            for (int j = 0; j < buoyancy.floats().size() && world.hasBudget(); j++) {
                world.budget.spend(WorkBudget.LOOKUP);
                Entity entity = world.entities.find(buoyancy.floats().get(j));
                if (entity != null && world.run.flags.contains(buoyancy.flags().get(j))) {
                    ease(entity, Math.max(liquid.centerPoint(centre).y, buoyancy.lowest()));
                } else if (entity != null
                        && entity.fixture.afloat
                        && entity.model.body().fixed()) {
                    // Gravity would not take it down again.
                    ease(entity, entity.start.y());
                }
            }
        }
    }

    private static void ease(Entity entity, double height) {
        entity.fixture.afloat = true;
        entity.body.buoyed = true;
        entity.body.velocity.y = (height - entity.position().y()) * EASING;
    }
}
