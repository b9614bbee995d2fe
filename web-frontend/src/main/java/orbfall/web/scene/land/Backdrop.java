package orbfall.web.scene.land;

import orbfall.core.math.Rng;
import orbfall.render.Mesh;
import orbfall.render.Quality;
import orbfall.render.Shape;
import orbfall.web.look.Palette;
import org.joml.Matrix4x3f;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** Builds what gives the sky its depth: clouds and far islands well below the room, unless the theme has another kind. */
final class Backdrop {
    /** The backdrop's grid has at most this many cells to a side, however large the room. */
    private static final int MOST_CELLS = 10;

    private static final float SMALLEST_CELL = 11;

    /** The camera looks down and north, so what is far below is seen this far to the north. */
    private static final float NORTH_MARGIN = 42;

    private static final float SIDE_MARGIN = 18;

    private final Palette palette;

    private final Mesh mesh;

    private Backdrop(Palette palette, Quality quality) {
        mesh = new Mesh(quality);
        this.palette = palette;
    }

    static Mesh build(TerrainShape land, Palette palette, Quality quality) {
        Backdrop backdrop = new Backdrop(palette, quality);
        switch (palette.style().backdrop()) {
            case ISLANDS -> backdrop.addSky(land, /* hasIslands= */ true);
            case CLOUDS -> backdrop.addSky(land, /* hasIslands= */ false);
            case GRID -> new GridBackdrop(land, palette, backdrop.mesh).build();
            case WALLS -> new WallBackdrop(land, palette, backdrop.mesh).build();
            case NONE -> {}
        }
        return backdrop.mesh;
    }

    private void addSky(TerrainShape land, boolean hasIslands) {
        float width = land.terrain.width + 2 * SIDE_MARGIN;
        float depth = land.terrain.depth + NORTH_MARGIN;
        float cell = Math.max(SMALLEST_CELL, Math.max(width, depth) / MOST_CELLS);
        for (int row = 0; row * cell < depth; row++) {
            for (int column = 0; column * cell < width; column++) {
                Rng dice = TerrainShape.dice(column, row, 7);
                float x = (column + (float) dice.between(0.1, 0.9)) * cell - SIDE_MARGIN;
                float z = (row + (float) dice.between(0.1, 0.9)) * cell - NORTH_MARGIN;
                if (hasIslands && z < -6 && dice.chance(0.36)) {
                    addIsland(new Vector3f(x, land.base - (float) dice.between(11, 17), z), dice);
                } else if (dice.chance(0.8)) {
                    addCloud(new Vector3f(x, land.base - (float) dice.between(7, 14), z), dice);
                }
                mesh.endSection();
            }
        }
    }

    private void addCloud(Vector3fc centre, Rng dice) {
        float size = (float) dice.between(1.8, 2.9);
        mesh.colour(palette.climate().cloud()).glow(0.55f).wave((float) dice.between(0.8, 1.8));
        for (int i = -2; i <= 2; i++) {
            float puff = size * (1 - 0.25f * Math.abs(i)) * (float) dice.between(0.85, 1.15);
            Matrix4x3f transform = new Matrix4x3f()
                    .translation(centre)
                    .translate(i * size * 0.42f, puff * 0.25f, (float) dice.between(-0.25, 0.25) * size)
                    .scale(puff, puff * 0.72f, puff * 0.9f);
            mesh.add(Shape.BALL, transform);
        }
        mesh.glow(0).wave(0);
    }

    /** A few blocks like the room's own, the deepest in the middle, with something of the theme's on top. */
    private void addIsland(Vector3fc top, Rng dice) {
        Matrix4x3f stand = new Matrix4x3f()
                .translation(top)
                .rotateY((float) dice.between(-0.6, 0.6))
                .scale((float) dice.between(0.7, 1.15));
        for (int x = -1; x <= 1; x++) {
            for (int z = -1; z <= 1; z++) {
                int steps = Math.abs(x) + Math.abs(z);
                if (steps < 2 || dice.chance(0.6)) {
                    addColumn(
                            new Matrix4x3f(stand).translate(x, 0, z),
                            (float) dice.between(0.7, 1.3) * (3.4f - 1.2f * steps));
                }
            }
        }
        PropMesher.mergeOneOf(palette.flora().skyline(), stand.scale(0.9f), dice, mesh);
    }

    private void addColumn(Matrix4x3f stand, float depth) {
        mesh.colour(palette.ground())
                .glow(0)
                .add(Shape.BOX, new Matrix4x3f(stand).translate(0, -0.12f, 0).scale(1.16f, 0.26f, 1.16f));
        mesh.colour(palette.rock().get(depth > 2 ? 1 : 0)).glow(0.2f);
        mesh.add(Shape.BOX, stand.translate(0, -0.1f - depth / 2, 0).scale(1.04f, depth, 1.04f));
    }
}
