package orbfall.core.physics;

import java.util.ArrayList;
import java.util.List;
import orbfall.core.level.Terrain;
import orbfall.core.math.Box;
import orbfall.core.model.HazardType;
import orbfall.core.world.Hazard;
import orbfall.core.world.World;

/** Finds the water that is a floor to whatever walks on it. */
public final class WalkableWater {
    private final World world;
    private final List<Hazard> near = new ArrayList<>();

    public WalkableWater(World world) {
        this.world = world;
    }

    /** The highest such surface that a box is over or in, or {@link Terrain#VOID}. */
    public double highestUnder(Box box) {
        double highest = Terrain.VOID;
        world.hazards.grid.search(box, near);
        for (int i = 0; i < near.size(); i++) {
            Hazard water = near.get(i);
            if (carriesWalkers(water) && water.box.overlapsFromAbove(box) && box.maxY > water.box.minY) {
                highest = Math.max(highest, water.box.maxY);
            }
        }
        return highest;
    }

    public static boolean carriesWalkers(Hazard hazard) {
        return hazard.spec.type() == HazardType.WATER && hazard.spec.buoyancy().carriesWalkers();
    }
}
