package orbfall.core.hazard;

import java.util.ArrayList;
import java.util.List;
import orbfall.core.level.Terrain;
import orbfall.core.math.Box;
import orbfall.core.model.BodySpec;
import orbfall.core.physics.WalkableWater;
import orbfall.core.world.Entity;
import orbfall.core.world.Hazard;
import orbfall.core.world.World;

/** Judges whether an entity can be returned to its start, or would only be taken again there. */
final class StartSpots {
    private final World world;
    private final WalkableWater surfaces;
    private final List<Entity> solids = new ArrayList<>();
    private final List<Hazard> hazards = new ArrayList<>();
    private final Box area = new Box();

    StartSpots(World world) {
        this.world = world;
        surfaces = new WalkableWater(world);
    }

    /** Whether it would come to rest there without meeting a hazard that it reacts to, lit or not. */
    boolean isSafe(Entity entity) {
        BodySpec spec = entity.model.body();
        area.setStanding(entity.start, spec.size());
        double floor = spec.flies() || spec.gravity() == 0 ? area.minY : floorUnder(entity);
        if (floor < world.fallLimit()) {
            return false;
        }
        // From its head at the start down to its feet at rest. One that starts in the ground is lifted out.
        area.minY = floor;
        area.maxY = Math.max(area.maxY, floor + spec.size().y());
        world.hazards.grid.search(area, hazards);
        for (int i = 0; i < hazards.size(); i++) {
            if (hazards.get(i).box.overlaps(area) && HazardFilter.reacts(entity, hazards.get(i))) {
                return false;
            }
        }
        return true;
    }

    private double floorUnder(Entity entity) {
        double floor = world.terrain.highestUnder(area);
        if (entity.model.body().walksOnWater()) {
            floor = Math.max(floor, surfaces.highestUnder(area));
        }
        world.solidGrid.search(area, solids);
        for (int i = 0; i < solids.size(); i++) {
            Box solid = solids.get(i).body.box;
            if (solids.get(i) != entity && solid.overlapsFromAbove(area) && solid.maxY <= area.minY + Terrain.STEP) {
                floor = Math.max(floor, solid.maxY);
            }
        }
        return floor;
    }
}
