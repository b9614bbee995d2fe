package orbfall.web.scene.land;

import orbfall.core.json.ColourProperty;
import orbfall.core.level.Surface;
import orbfall.core.math.Box;
import orbfall.core.math.Rng;
import orbfall.render.Colour;
import orbfall.render.Mesh;
import orbfall.render.Shape;
import orbfall.web.look.Palette;
import org.joml.Matrix4x3f;

/** Builds the tops of tiles: turf with a lip, paths, paving and planks. */
final class GroundMesher {
    /** How far down a tile's side its turf reaches. */
    static final float LIP_HEIGHT = 0.2f;

    static final float LIP_OVERHANG = 0.05f;

    /** Every other tile is this much darker, so that distances can be judged. */
    private static final float CHECKER = 0.955f;

    private static final float CORNER_SHADE = 0.76f;

    /**
     * Where a tile's top is cut along one axis, from 0 to 1, so that its shading stays close to a wall: for no wall,
     * one before it, one after it, and both.
     */
    private static final float[][] CUTS = {{0, 1}, {0, 0.35f, 1}, {0, 0.65f, 1}, {0, 0.35f, 0.65f, 1}};

    private final TerrainShape land;
    private final Palette palette;
    private final Mesh mesh;
    private final Box probe = new Box();

    GroundMesher(TerrainShape land, Palette palette, Mesh mesh) {
        this.land = land;
        this.palette = palette;
        this.mesh = mesh;
    }

    void add(int x, int z) {
        Surface surface = land.terrain.surface(x, z);
        boolean isLaid = surface == Surface.STONE || surface == Surface.WOOD;
        int colour = colour(x, z, surface);
        addTop(x, z, isLaid ? Colour.shade(colour, 0.6f) : colour);
        for (TileSide side : TileSide.values()) {
            if (!palette.style().smooth() && land.top(x + side.x, z + side.z) < land.top(x, z)) {
                addLip(x, z, side, colour);
            }
        }
        if (isLaid) {
            addBoards(x, z, surface == Surface.WOOD ? 3 : 1, colour);
        }
    }

    private int colour(int x, int z, Surface surface) {
        if (land.liquid(x, z) != TerrainShape.DRY) {
            return palette.rock().get(0);
        }
        boolean isChecked = surface == Surface.GROUND && (x + z) % 2 == 1;
        int checker = isChecked ? palette.style().checker() : ColourProperty.NONE;
        int colour = checker == ColourProperty.NONE ? palette.colourOf(surface) : checker;
        // Higher ground is lighter, so that terraces part from one another.
        float height = 1 + 0.014f * Math.min(6, land.top(x, z) - land.base);
        float mottle = (float) TerrainShape.dice(x, z, 3).between(0.975, 1);
        return Colour.shade(colour, height * mottle * ((x + z) % 2 == 0 ? 1 : CHECKER));
    }

    private void addTop(int x, int z, int colour) {
        float[] across = cuts(x, z, 1, 0);
        float[] down = cuts(x, z, 0, 1);
        int first = -1;
        for (float south : down) {
            for (float east : across) {
                mesh.colour(touchesWall(x, z, east, south) ? Colour.shade(colour, CORNER_SHADE) : colour);
                float top = land.top(x, z);
                int index = mesh.vertex(
                        x + east + land.tuck(x, z, top, east, 1, 0),
                        top,
                        z + south + land.tuck(x, z, top, south, 0, 1),
                        TerrainShape.UP);
                first = first < 0 ? index : first;
            }
        }
        int stride = across.length;
        for (int row = 0; row < down.length - 1; row++) {
            for (int column = 0; column < stride - 1; column++) {
                int corner = first + row * stride + column;
                mesh.quad(corner, corner + stride, corner + stride + 1, corner + 1);
            }
        }
    }

    private float[] cuts(int x, int z, int stepX, int stepZ) {
        return CUTS[(shadesEdge(x, z, -stepX, -stepZ) ? 1 : 0) + (shadesEdge(x, z, stepX, stepZ) ? 2 : 0)];
    }

    /** Whether a tile is darker toward one edge: for a wall there, or for one that only touches a corner of it. */
    private boolean shadesEdge(int x, int z, int stepX, int stepZ) {
        float top = land.top(x, z);
        boolean isShaded = land.top(x + stepX, z + stepZ) > top;
        for (int side = -1; side <= 1; side += 2) {
            int besideX = x + side * stepZ;
            int besideZ = z + side * stepX;
            isShaded |= land.top(besideX + stepX, besideZ + stepZ) > top && land.top(besideX, besideZ) <= top;
        }
        return isShaded;
    }

    private boolean touchesWall(int x, int z, float east, float south) {
        return land.terrain.highestUnder(probe.setStanding(x + east, 0, z + south, 0.1, 0)) > land.top(x, z);
    }

    /** A rounded rim that hangs over the rock. */
    private void addLip(int x, int z, TileSide side, int colour) {
        float top = land.top(x, z);
        mesh.colour(Colour.shade(colour, 1.04f));
        addBand(x, z, side, top, 0, top - LIP_OVERHANG, LIP_OVERHANG);
        mesh.colour(Colour.shade(colour, 0.86f));
        addBand(x, z, side, top - LIP_OVERHANG, LIP_OVERHANG, top - LIP_HEIGHT, LIP_OVERHANG);
    }

    private void addBand(int x, int z, TileSide side, float high, float highOut, float low, float lowOut) {
        // At an outer corner the band runs on, to meet the next side's.
        float left = land.top(x - side.rightX, z - side.rightZ) < land.top(x, z) ? 1 : 0;
        float right = land.top(x + side.rightX, z + side.rightZ) < land.top(x, z) ? 1 : 0;
        mesh.face(
                side.point(x, z, -left * lowOut, low, lowOut),
                side.point(x, z, 1 + right * lowOut, low, lowOut),
                side.point(x, z, 1 + right * highOut, high, highOut),
                side.point(x, z, -left * highOut, high, highOut));
    }

    /** A paving slab, or planks side by side. */
    private void addBoards(int x, int z, int count, int colour) {
        Rng dice = TerrainShape.dice(x, z, 4);
        // Without bevels, it takes a gap to tell one from the next.
        float width = mesh.isCoarse ? 0.95f : 1.04f;
        for (int i = 0; i < count; i++) {
            Matrix4x3f board = new Matrix4x3f()
                    .translation(x + (i + 0.5f) / count, land.top(x, z) - 0.05f, z + 0.5f)
                    .rotateY((float) dice.between(-0.02, 0.02))
                    .scale(width / count, 0.14f, width);
            mesh.colour(Colour.shade(colour, (float) dice.between(0.94, 1.02))).add(Shape.BOX, board);
        }
    }
}
