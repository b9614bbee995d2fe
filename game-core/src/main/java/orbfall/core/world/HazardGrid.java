package orbfall.core.world;

import java.util.List;
import orbfall.core.level.Terrain;
import orbfall.core.math.Box;
import orbfall.core.math.Grid;
import orbfall.core.math.WorkBudget;

/** Finds the hazards near a box. One can cover a whole room, so large ones are kept in a coarser grid than the rest. */
public final class HazardGrid {
    private static final int FINE_CELL = 2;

    /** Tiles along a side. */
    private static final double LARGEST_IN_FINE = 16;

    /** Along a side, however large the room is. */
    private static final int COARSE_CELLS = 24;

    private final Grid<Hazard> fine;
    private final Grid<Hazard> coarse;

    @Derived
    private boolean hasNarrow;

    HazardGrid(Terrain terrain, WorkBudget budget) {
        int coarseCell = Math.max(FINE_CELL, Math.max(terrain.width, terrain.depth) / COARSE_CELLS);
        fine = new Grid<>(terrain.width, terrain.depth, FINE_CELL, budget);
        coarse = new Grid<>(terrain.width, terrain.depth, coarseCell, budget);
    }

    /** Whether any hazard {@link Hazard#isNarrow}. */
    public boolean hasNarrow() {
        return hasNarrow;
    }

    /** Replaces the contents of {@code found} with each hazard that may overlap the box, once. */
    public void search(Box box, List<Hazard> found) {
        fine.search(box, found);
        coarse.gather(box, found);
    }

    void add(Hazard hazard, Box box) {
        boolean isLarge = box.maxX - box.minX > LARGEST_IN_FINE || box.maxZ - box.minZ > LARGEST_IN_FINE;
        (isLarge ? coarse : fine).add(hazard, box);
        hasNarrow |= hazard.isNarrow();
    }

    void clear() {
        fine.clear();
        coarse.clear();
        hasNarrow = false;
    }

    void walk(StateWalk walk) {
        walk.grid(fine, walk::hazard);
        walk.grid(coarse, walk::hazard);
    }
}
