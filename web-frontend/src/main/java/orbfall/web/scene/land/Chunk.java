package orbfall.web.scene.land;

import static java.util.Objects.requireNonNull;

import java.util.List;
import orbfall.core.world.Entity;
import orbfall.core.world.Hazard;
import orbfall.core.world.World;
import orbfall.render.Frame;
import orbfall.render.Mesh;

/**
 * The meshes of one square of the land.
 *
 * @param props the scenery that is merged into {@code solid}
 */
record Chunk(int west, int north, Mesh solid, Mesh liquid, List<Pool> pools, List<Entity> props) {

    /** A liquid that moves. */
    record Pool(String hazardId, Mesh mesh) {}

    void draw(Frame frame, World world) {
        frame.solids.add(solid);
        frame.liquids.add(liquid);
        for (Pool pool : pools) {
            // A pool's mesh is built at high tide, so it is lowered to the present level.
            Hazard hazard = requireNonNull(world.hazards.find(pool.hazardId));
            float rise = (float) Math.max(0, hazard.spec.timing().tideRise());
            pool.mesh.shift.set(hazard.shift).sub(0, rise, 0);
            frame.liquids.add(pool.mesh);
        }
    }

    void discard() {
        solid.discard();
        liquid.discard();
        pools.forEach(pool -> pool.mesh.discard());
    }
}
