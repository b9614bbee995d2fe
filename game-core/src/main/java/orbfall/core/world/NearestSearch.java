package orbfall.core.world;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import orbfall.core.math.Box;
import orbfall.core.math.Grid;
import orbfall.core.math.Scalars;
import orbfall.core.math.WorkBudget;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;

/** Finds the nearest entity of some sort. It keeps its scratch lists, so a search allocates nothing. */
@Derived
public final class NearestSearch {
    /** Where to look. Set it before each search. */
    public final Box area = new Box();

    private final Grid<Entity> grid;
    private final WorkBudget budget;
    private final List<Entity> near = new ArrayList<>();

    public NearestSearch(Grid<Entity> grid, WorkBudget budget) {
        this.grid = grid;
        this.budget = budget;
    }

    /** Among the bodies that reach into the area and are within a range of a point, as seen from above. */
    public @Nullable Entity nearest(Vector3dc from, double range, Predicate<Entity> isWanted) {
        grid.search(area, near);
        budget.spend(near.size());
        Entity nearest = null;
        double shortest = range;
        for (int i = 0; i < near.size(); i++) {
            Entity entity = near.get(i);
            double distance = Scalars.flatDistance(from, entity.position());
            if (distance < shortest && entity.isPresent() && entity.body.box.overlaps(area) && isWanted.test(entity)) {
                nearest = entity;
                shortest = distance;
            }
        }
        return nearest;
    }
}
