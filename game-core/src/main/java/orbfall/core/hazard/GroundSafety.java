package orbfall.core.hazard;

import java.util.ArrayList;
import java.util.List;
import orbfall.core.level.Terrain;
import orbfall.core.math.Box;
import orbfall.core.math.Scalars;
import orbfall.core.model.Behaviour;
import orbfall.core.world.Body;
import orbfall.core.world.Entity;
import orbfall.core.world.Hazard;
import orbfall.core.world.OpenTiles;
import orbfall.core.world.TileValues;
import orbfall.core.world.World;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;

/** Answers whether ground is fit to stand on. */
public final class GroundSafety {
    /** Paths may be this many ticks behind solids that have moved or broken. */
    private static final int STALE_AFTER = 16;

    /** Of a body that is taken to stand on a tile. */
    private static final double RADIUS = 0.3;

    private static final double HEIGHT = 1;

    private final World world;
    private final List<Hazard> hazards = new ArrayList<>();
    private final List<Entity> solids = new ArrayList<>();
    private final Box area = new Box();

    private final OpenTiles judged;

    /** The rules keep their verdicts in the world. An onlooker, such as a bot, must keep its own. */
    public GroundSafety(World world, OpenTiles judged) {
        this.world = world;
        this.judged = judged;
    }

    /** Whether a tile has ground, with neither a hazard nor a solid on its middle. */
    public boolean isOpen(int x, int z) {
        double top = world.terrain.top(x, z);
        if (top == Terrain.VOID) {
            return false;
        }
        int tile = z * world.terrain.width + x;
        if (judged.period != world.age / STALE_AFTER) {
            judged.period = world.age / STALE_AFTER;
            judged.verdicts.clear();
        }
        if (judged.verdicts.get(tile) == TileValues.NONE) {
            area.setStanding(x + 0.5, top, z + 0.5, RADIUS, HEIGHT);
            judged.verdicts.set(
                    tile, meetsHazard() || meetsSolid(/* countsWalkers= */ false) ? OpenTiles.CLOSED : OpenTiles.OPEN);
        }
        return judged.verdicts.get(tile) == OpenTiles.OPEN;
    }

    /** Whether a narrow hazard lies on the way from one tile's middle to that of a neighbour. */
    public boolean isHazardBetween(int x, int z, int east, int south) {
        if (!world.hazards.grid.hasNarrow()) {
            return false;
        }
        double rise = world.terrain.top(x + east, z + south) - world.terrain.top(x, z);
        area.setStanding(x + 0.5, world.terrain.top(x, z), z + 0.5, RADIUS, HEIGHT)
                .stretch(east, rise, south);
        world.hazards.grid.search(area, hazards);
        for (int i = 0; i < hazards.size(); i++) {
            if (hazards.get(i).isNarrow() && hazards.get(i).box.overlaps(area)) {
                return true;
            }
        }
        return false;
    }

    /** A narrow hazard that an entity reacts to, lit or not, and would enter if it kept its level velocity for a tick. */
    public @Nullable Hazard narrowHazardAhead(Entity entity) {
        if (!world.hazards.grid.hasNarrow()) {
            return null;
        }
        Body body = entity.body;
        world.hazards.grid.search(area.set(body.box).stretch(body.velocity.x, 0, body.velocity.z), hazards);
        for (int i = 0; i < hazards.size(); i++) {
            Hazard hazard = hazards.get(i);
            if (hazard.isNarrow()
                    && hazard.box.overlaps(area)
                    && !hazard.box.overlaps(body.box)
                    && !HazardFilter.isExempt(entity)
                    && HazardFilter.reacts(entity, hazard)) {
                return hazard;
            }
        }
        return null;
    }

    /** Whether a body standing at a point would touch a hazard, lit or not. */
    public boolean isHazardous(Vector3dc feet) {
        area.setStanding(feet.x(), feet.y(), feet.z(), RADIUS, HEIGHT);
        return meetsHazard();
    }

    /** Whether a spot is on free terrain, with no edge and no hazard within {@code margin} of it. */
    public boolean isSafe(double x, double y, double z, double margin) {
        if (world.terrain.topAt(x, z) != y) {
            return false;
        }
        area.setStanding(x, y, z, margin, HEIGHT);
        for (int row = Scalars.floor(area.minZ); row < area.maxZ; row++) {
            for (int column = Scalars.floor(area.minX); column < area.maxX; column++) {
                if (world.terrain.top(column, row) < y) {
                    return false;
                }
            }
        }
        if (meetsHazard()) {
            return false;
        }
        area.setStanding(x, y, z, world.firstPlayer().entity.model.body().radius(), HEIGHT);
        return world.terrain.highestUnder(area) == y && !meetsSolid(/* countsWalkers= */ true);
    }

    /** Whether a body could drop from a point to the ground without meeting a hazard. */
    boolean isClearOfHazards(Vector3dc point) {
        double ground = world.terrain.topAt(point.x(), point.z());
        area.setStanding(point.x(), ground, point.z(), RADIUS, Math.max(0, point.y() - ground) + HEIGHT);
        return !meetsHazard();
    }

    private boolean meetsHazard() {
        world.hazards.grid.search(area, hazards);
        for (int i = 0; i < hazards.size(); i++) {
            if (hazards.get(i).box.overlaps(area)) {
                return true;
            }
        }
        return false;
    }

    /** Paths leave out solid walkers, or each would close the ground under its own feet. */
    private boolean meetsSolid(boolean countsWalkers) {
        world.solidGrid.search(area, solids);
        for (int i = 0; i < solids.size(); i++) {
            Box solid = solids.get(i).body.box;
            if (solid.overlaps(area)
                    && solid.maxY > area.minY + Terrain.STEP
                    && (countsWalkers || !walks(solids.get(i)))) {
                return true;
            }
        }
        return false;
    }

    private static boolean walks(Entity solid) {
        return solid.model.ai().behaviour() != Behaviour.NONE
                && !solid.model.body().fixed()
                && !solid.isFrozen();
    }
}
