package orbfall.web.scene.land;

import orbfall.core.loading.OnDemand;
import orbfall.core.loading.Part;
import orbfall.render.Colour;
import orbfall.render.Mesh;
import orbfall.web.look.Palette;
import org.joml.Matrix4x3f;

/**
 * Builds walls to the north, west and east of a room's terrain. They face inward only, so that a camera outside one
 * sees through it.
 */
@OnDemand(Part.GAMES)
final class WallBackdrop {
    // In tiles, from the room's lowest ground.
    private static final int HEIGHT = 14;
    private static final int DEPTH = 10;

    /** The width of a bay, from one pilaster to the next. */
    private static final int BAY = 4;

    /** How far above the ground at a wall's foot its panelling reaches, and what hangs on it is fixed. */
    private static final float PANELLING = 1.3f;

    private static final float HOOK = 3.6f;
    private static final float PILASTER_WIDTH = 0.6f;

    private final TerrainShape land;
    private final Palette palette;
    private final Mesh mesh;

    WallBackdrop(TerrainShape land, Palette palette, Mesh mesh) {
        this.land = land;
        this.palette = palette;
        this.mesh = mesh;
    }

    void build() {
        for (int x = 0; x < land.terrain.width; x++) {
            addColumn(x, -1, TileSide.SOUTH, x - land.terrain.width / 2);
        }
        for (int z = 0; z < land.terrain.depth; z++) {
            addColumn(-1, z, TileSide.EAST, z);
            addColumn(land.terrain.width, z, TileSide.WEST, z);
        }
        mesh.endSection();
    }

    /** One tile's width of wall: a side of the tile just outside the room. {@code place} counts along the wall. */
    private void addColumn(int x, int z, TileSide side, int place) {
        int wall = palette.climate().cloud();
        float foot = Math.max(land.base, land.top(x + side.x, z + side.z));
        int inBay = Math.floorMod(place, BAY);
        // A panel for each unit of height, since light is worked out at their corners.
        for (int level = -DEPTH; level < HEIGHT; level++) {
            float dimness = Math.min(1, 1 + level / (float) DEPTH);
            float mottle = (float) TerrainShape.dice(place, level + DEPTH, 9).between(0.95, 1);
            mesh.colour(Colour.shade(wall, dimness * mottle));
            addPanel(x, z, side, 1, land.base + level, land.base + level + 1, 0);
        }
        mesh.colour(palette.wood());
        addPanel(x, z, side, 1, foot, foot + PANELLING, 0.02f);
        mesh.colour(palette.stone());
        addPanel(x, z, side, 1, foot + PANELLING, foot + PANELLING + 0.14f, 0.04f);
        if (inBay == 0) {
            addPanel(x, z, side, PILASTER_WIDTH, foot, land.base + HEIGHT, 0.06f);
            mesh.endSection();
        } else if (inBay == BAY / 2) {
            Matrix4x3f stand = new Matrix4x3f()
                    .translation(side.point(x, z, 0.5f, foot + HOOK, 0.05f))
                    .rotateY(side.x * (float) Math.PI / 2);
            PropMesher.mergeOneOf(palette.flora().hanging(), stand, TerrainShape.dice(place, 0, 8), mesh);
        }
    }

    private void addPanel(int x, int z, TileSide side, float width, float low, float high, float out) {
        float left = (1 - width) / 2;
        mesh.face(
                side.point(x, z, left, low, out),
                side.point(x, z, 1 - left, low, out),
                side.point(x, z, 1 - left, high, out),
                side.point(x, z, left, high, out));
    }
}
