package orbfall.core.physics;

import java.util.ArrayList;
import java.util.List;
import orbfall.core.json.Field;
import orbfall.core.math.Box;
import orbfall.core.math.Grid;
import orbfall.core.math.Scalars;
import orbfall.core.world.Body;
import orbfall.core.world.Derived;
import orbfall.core.world.Entity;
import orbfall.core.world.World;

/**
 * Finds solids by the height of their tops. In a heap or a tall stack every solid is near every other, but a body that
 * rests or falls can meet only the tops that are at its feet. The index is kept only while the room has such a place.
 */
final class FloorIndex {
    /** So many solids in one cell of the room's grid make the index worth its upkeep. */
    private static final int CROWDED = 32;

    /** In units per tick. A faster fall crosses more layers than are worth looking up. */
    private static final double FASTEST_FALL = 1;

    private static final int LAYERS_PER_UNIT = 8;

    /** A power of two. Places that share a bucket only cost a few more looks. */
    private static final int BUCKETS = 1 << 14;

    private final World world;

    /** The solids that have moved sideways in this tick, and so push what they meet. */
    private final Grid<Entity> pushers;

    private final List<List<Entity>> buckets = new ArrayList<>();

    @Derived
    private boolean isKept;

    FloorIndex(World world) {
        this.world = world;
        pushers = new Grid<>(world.terrain.width, world.terrain.depth, World.BODY_CELL, world.budget);
    }

    /** Call once the fixed bodies have moved, and before any other does. */
    void refill() {
        isKept = world.solidGrid.fullestCell() > CROWDED;
        if (!isKept) {
            return;
        }
        pushers.clear();
        for (int i = 0; i < BUCKETS; i++) {
            if (i == buckets.size()) {
                buckets.add(new ArrayList<>());
            }
            buckets.get(i).clear();
        }
        for (int i = 0; i < world.entities.size(); i++) {
            Entity entity = world.entities.get(i);
            if (entity.isSolid()) {
                add(entity, entity.body.previous.y + entity.body.size.y());
                noteMove(entity);
            }
        }
    }

    /** Call after an entity's move. A solid stays listed at its old height too: a rising one lifts what is over it. */
    void noteMove(Entity entity) {
        Body body = entity.body;
        if (!isKept || !entity.isSolid() || !body.hasMoved()) {
            return;
        }
        if (body.hasMovedSideways()) {
            pushers.add(entity, body.box);
        }
        add(entity, body.box.maxY);
    }

    /**
     * Replaces the contents of {@code found} with the solids that could be a floor to a box that moves straight up by
     * {@code rise}, and can step up by {@code climb}. Says whether those are all the solids that matter to that move.
     */
    boolean search(Box box, double rise, double climb, List<Entity> found) {
        if (!isKept || rise > 0 || rise < -FASTEST_FALL) {
            return false;
        }
        pushers.search(box, found);
        if (!found.isEmpty()) {
            return false;
        }
        for (int layer = layer(box.minY + rise); layer <= layer(box.minY + climb); layer++) {
            for (int z = cell(box.minZ); z <= cell(box.maxZ); z++) {
                for (int x = cell(box.minX); x <= cell(box.maxX); x++) {
                    List<Entity> bucket = bucket(x, layer, z);
                    world.budget.spend(1 + bucket.size());
                    for (int i = 0; i < bucket.size(); i++) {
                        found.add(bucket.get(i));
                    }
                }
            }
        }
        return true;
    }

    private void add(Entity solid, double top) {
        Box box = solid.body.box;
        for (int z = cell(box.minZ); z <= cell(box.maxZ); z++) {
            for (int x = cell(box.minX); x <= cell(box.maxX); x++) {
                bucket(x, layer(top), z).add(solid);
            }
        }
    }

    private List<Entity> bucket(int x, int layer, int z) {
        // Large odd factors, which spread neighbouring places over all the buckets.
        return buckets.get((x * 7919 + z * 104_729 + layer * 1_299_709) & (BUCKETS - 1));
    }

    private static int layer(double y) {
        return Scalars.floor(Scalars.clamp(y, -Field.FARTHEST, Field.FARTHEST) * LAYERS_PER_UNIT);
    }

    private static int cell(double position) {
        return Scalars.floor(Scalars.clamp(position, -Field.FARTHEST, Field.FARTHEST) / World.BODY_CELL);
    }
}
