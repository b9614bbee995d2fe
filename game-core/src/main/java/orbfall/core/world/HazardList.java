package orbfall.core.world;

import java.util.AbstractList;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import orbfall.core.level.Terrain;
import orbfall.core.math.Box;
import orbfall.core.math.WorkBudget;
import orbfall.core.model.HazardSpec;
import orbfall.core.model.HazardType;
import org.jspecify.annotations.Nullable;

/** The hazards of a room. Only {@link #place} and {@link #takeAway} change the list. */
public final class HazardList extends AbstractList<Hazard> {
    public final HazardGrid grid;

    private final List<Hazard> hazards = new ArrayList<>();

    @Derived
    private final Map<String, Hazard> byId = new LinkedHashMap<>();

    @Derived
    private final Box crossed = new Box();

    @Derived
    private boolean hasHole;

    @Derived
    private @Nullable Hazard lastLiquid;

    HazardList(Terrain terrain, WorkBudget budget) {
        grid = new HazardGrid(terrain, budget);
    }

    @Override
    public int size() {
        return hazards.size();
    }

    @Override
    public Hazard get(int index) {
        return hazards.get(index);
    }

    public @Nullable Hazard find(String id) {
        return byId.get(id);
    }

    public boolean hasHole() {
        return hasHole;
    }

    /** The last water or honey, which geysers are made of. */
    public @Nullable Hazard lastLiquid() {
        return lastLiquid;
    }

    /** An id that is empty, or in use, is made up. */
    Hazard place(HazardSpec spec) {
        String id = spec.id().startsWith("#") ? "" : spec.id();
        for (int number = hazards.size() + 1; id.isEmpty() || byId.containsKey(id); number++) {
            id = "#" + number;
        }
        Hazard hazard = new Hazard(id, spec);
        append(hazard);
        grid.add(hazard, hazard.box);
        return hazard;
    }

    /** The caller lets go of whatever else refers to it. */
    public void takeAway(Hazard gone) {
        List<Hazard> kept = new ArrayList<>(hazards);
        kept.remove(gone);
        empty();
        kept.forEach(this::append);
        index();
    }

    /** Refills the grid, each hazard with all the ground that it has crossed in this tick. */
    public void index() {
        grid.clear();
        for (int i = 0; i < hazards.size(); i++) {
            Hazard hazard = hazards.get(i);
            grid.add(hazard, crossed.set(hazard.box).stretch(-hazard.moved.x, 0, -hazard.moved.z));
        }
    }

    private void append(Hazard hazard) {
        hazards.add(hazard);
        byId.put(hazard.id, hazard);
        hasHole |= hazard.spec.type() == HazardType.HOLE;
        lastLiquid = hazard.spec.type().isLiquid() ? hazard : lastLiquid;
    }

    private void empty() {
        hazards.clear();
        byId.clear();
        hasHole = false;
        lastLiquid = null;
    }

    void walk(StateWalk walk) {
        if (walk.restores()) {
            empty();
        }
        int count = walk.integer(hazards.size());
        for (int i = 0; i < count; i++) {
            String id = walk.constant(walk.restores() ? null : hazards.get(i).id);
            HazardSpec spec = walk.constant(walk.restores() ? null : hazards.get(i).spec);
            if (walk.restores()) {
                append(new Hazard(id, spec));
            }
            hazards.get(i).walk(walk);
        }
        if (walk.restores()) {
            // The grid's walk puts back which hazard is where, but not what follows from them.
            index();
        }
        grid.walk(walk);
    }
}
