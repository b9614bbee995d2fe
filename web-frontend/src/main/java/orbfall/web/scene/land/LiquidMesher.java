package orbfall.web.scene.land;

import orbfall.core.math.Box;
import orbfall.core.math.Rng;
import orbfall.core.math.Scalars;
import orbfall.core.world.Hazard;
import orbfall.render.Colour;
import orbfall.render.Mesh;
import orbfall.render.Shape;
import orbfall.web.look.LiquidColours;
import orbfall.web.look.Palette;
import org.joml.Matrix4x3f;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/** Builds the surface of a liquid, coloured by its distance from the shore, and a waterfall wherever it has no bank. */
final class LiquidMesher {
    /** This far from the shore, in tiles, water has its deepest colour. */
    private static final int DEEP = 2;

    /** Near a shore each tile is cut into this many strips each way, to carry the line of foam. */
    private static final int CUTS = 4;

    /** A fall into the void fades into the sky over this length, which begins where the rock behind it ends. */
    private static final float MIST = 4;

    /** As in {@code liquid.frag}: the distance fallen at which the fading begins. */
    private static final float MIST_BEGINS = 3;

    /** How far a fall stands off the rock behind it. */
    private static final float SPOUT = 0.14f;

    private final TerrainShape land;
    private final Palette palette;
    private final Mesh mesh;

    /** The moving liquid that this builds, at its high tide. Null to build all the still ones as one mesh. */
    private final @Nullable Hazard moving;

    private LiquidColours colours;

    LiquidMesher(TerrainShape land, Palette palette, Mesh mesh, @Nullable Hazard moving) {
        this.moving = moving;
        colours = LiquidColours.of(moving, palette);
        this.land = land;
        this.palette = palette;
        this.mesh = mesh;
    }

    void add(int x, int z) {
        float level = level(x, z);
        if (level == TerrainShape.DRY) {
            return;
        }
        colours = LiquidColours.of(moving == null ? land.liquidAt(x, z) : moving, palette);
        mesh.glow(colours.glow());
        addSurface(x, z, level);
        for (TileSide side : TileSide.values()) {
            float beyond = Math.max(land.top(x + side.x, z + side.z), level(x + side.x, z + side.z));
            if (beyond < level) {
                addFall(x, z, side, level, beyond);
            }
        }
    }

    private float level(int x, int z) {
        if (moving == null) {
            return land.liquid(x, z);
        }
        Box box = TerrainShape.atHighTide(moving);
        return land.covers(box, x, z) ? (float) box.maxY : TerrainShape.DRY;
    }

    private void addSurface(int x, int z, float level) {
        int cuts = shoreDistance(x + 0.5f, z + 0.5f, level) < DEEP ? CUTS : 1;
        int stride = cuts + 1;
        for (int row = 0; row <= cuts; row++) {
            for (int column = 0; column <= cuts; column++) {
                float east = x + column / (float) cuts;
                float south = z + row / (float) cuts;
                float shore = shoreDistance(east, south, level);
                mesh.wave(shore).colour(Colour.mix(colours.shallows(), colours.deeps(), shore / DEEP));
                east += land.tuck(x, z, level, east - x, 1, 0);
                south += land.tuck(x, z, level, south - z, 0, 1);
                int corner = mesh.vertex(east, level, south, TerrainShape.UP);
                if (row > 0 && column > 0) {
                    mesh.quad(corner - stride - 1, corner - 1, corner, corner - stride);
                }
            }
        }
    }

    /** Tiles to the nearest bank or foot of a waterfall, up to {@link #DEEP}. */
    private float shoreDistance(float east, float south, float level) {
        double nearest = DEEP;
        for (int z = Scalars.floor(south) - DEEP; z <= south + DEEP; z++) {
            for (int x = Scalars.floor(east) - DEEP; x <= east + DEEP; x++) {
                if (land.top(x, z) >= level) {
                    double gapX = Math.max(0, Math.abs(east - x - 0.5) - 0.5);
                    double gapZ = Math.max(0, Math.abs(south - z - 0.5) - 0.5);
                    nearest = Math.min(nearest, Scalars.length(gapX, gapZ));
                }
            }
        }
        return (float) nearest;
    }

    /** {@code foot} is infinitely far down over the void. */
    private void addFall(int x, int z, TileSide side, float level, float foot) {
        Vector3f facing = new Vector3f(side.x, 0, side.z);
        float clearTo = Math.max(foot, Math.min(level - MIST_BEGINS, land.bottom(x, z)));
        float[] heights = {level, Math.max(foot, level - SPOUT), clearTo, Math.max(foot, clearTo - MIST)};
        for (int i = 0; i < heights.length; i++) {
            float out = i == 0 ? 0 : SPOUT;
            float fallen = Math.min(MIST_BEGINS, level - heights[i]) + Math.max(0, clearTo - heights[i]);
            mesh.wave(fallen).colour(Colour.mix(colours.shallows(), colours.deeps(), 0.12f * i));
            int left = mesh.vertex(side.point(x, z, 0, heights[i], out), facing);
            int right = mesh.vertex(side.point(x, z, 1, heights[i], out), facing);
            if (i > 0) {
                mesh.quad(left, right, right - 2, left - 2);
            }
        }
        if (Float.isFinite(foot)) {
            addSpray(x, z, side, foot);
        }
    }

    /** Foam where a fall comes down. At no distance from the shore, the liquid's shader paints it white. */
    private void addSpray(int x, int z, TileSide side, float foot) {
        Rng dice = TerrainShape.dice(x, z, 5);
        for (int i = 0; i < 4; i++) {
            Vector3f at = side.point(x, z, (i + 0.5f) / 4, foot + 0.03f, SPOUT + (float) dice.between(0, 0.12));
            mesh.wave(0).add(Shape.BEAD, new Matrix4x3f().translation(at).scale((float) dice.between(0.26, 0.42)));
        }
    }
}
