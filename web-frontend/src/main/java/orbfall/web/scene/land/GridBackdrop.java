package orbfall.web.scene.land;

import orbfall.core.loading.OnDemand;
import orbfall.core.loading.Part;
import orbfall.core.math.Rng;
import orbfall.render.Mesh;
import orbfall.web.look.Palette;
import org.joml.Matrix4x3f;
import org.joml.Vector3f;

/** Builds a plane of glowing lines far below a room, with the theme's skyline standing on it. */
@OnDemand(Part.GAMES)
final class GridBackdrop {
    /** It has at most this many cells to a side, however large the room. */
    private static final int MOST_CELLS = 80;

    // In tiles.
    private static final float SMALLEST_CELL = 4;
    private static final float DROP = 10;
    private static final float MARGIN = 44;
    private static final float LINE_WIDTH = 0.09f;

    /** How many figures stand on it, at most. */
    private static final float SKYLINE_COUNT = 60;

    private final TerrainShape land;
    private final Palette palette;
    private final Mesh mesh;

    GridBackdrop(TerrainShape land, Palette palette, Mesh mesh) {
        this.land = land;
        this.palette = palette;
        this.mesh = mesh;
    }

    void build() {
        float width = land.terrain.width + 2 * MARGIN;
        float depth = land.terrain.depth + 2 * MARGIN;
        float cell = Math.max(SMALLEST_CELL, Math.max(width, depth) / MOST_CELLS);
        float height = land.base - DROP;
        double skylineChance = SKYLINE_COUNT * cell * cell / (width * depth);
        for (int row = 0; row * cell < depth; row++) {
            for (int column = 0; column * cell < width; column++) {
                float x = column * cell - MARGIN;
                float z = row * cell - 1.5f * MARGIN;
                // Short lines, since fog is worked out at their ends.
                addLine(x, height, z, cell, LINE_WIDTH);
                addLine(x, height, z, LINE_WIDTH, cell);
                Rng dice = TerrainShape.dice(column, row, 7);
                if (dice.chance(skylineChance) && !isUnderRoom(x, z, cell)) {
                    Matrix4x3f stand = new Matrix4x3f().translation(x + cell / 2, height, z + cell / 2);
                    PropMesher.mergeOneOf(
                            palette.flora().skyline(), stand.scale((float) dice.between(0.7, 1.3)), dice, mesh);
                }
            }
            mesh.endSection();
        }
    }

    /** A tall figure there would come up through the ground. */
    private boolean isUnderRoom(float x, float z, float cell) {
        return x > -2 * cell && x < land.terrain.width + cell && z > -2 * cell;
    }

    private void addLine(float x, float y, float z, float width, float depth) {
        mesh.colour(palette.climate().cloud())
                .glow(1)
                .face(
                        new Vector3f(x, y, z + depth),
                        new Vector3f(x + width, y, z + depth),
                        new Vector3f(x + width, y, z),
                        new Vector3f(x, y, z));
    }
}
