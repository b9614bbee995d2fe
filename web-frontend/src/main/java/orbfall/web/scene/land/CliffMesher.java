package orbfall.web.scene.land;

import java.util.List;
import orbfall.core.math.Rng;
import orbfall.core.math.Scalars;
import orbfall.render.Colour;
import orbfall.render.Mesh;
import orbfall.web.look.Palette;
import org.joml.Matrix4x3f;
import org.joml.Vector3f;

/** Builds the rock under each tile, as bevelled blocks in strata that darken downward. Hidden faces are left out. */
final class CliffMesher {
    /** How deep the joints between blocks are cut, and how wide their bevels are. */
    private static final float JOINT = 0.06f;

    /** Tiles of depth below the room's base over which the rock goes through its colours. */
    private static final float STRATA_DEPTH = 5;

    private final TerrainShape land;
    private final Palette palette;
    private final Mesh mesh;

    CliffMesher(TerrainShape land, Palette palette, Mesh mesh) {
        this.land = land;
        this.palette = palette;
        this.mesh = mesh;
    }

    void add(int x, int z) {
        float top = land.top(x, z);
        addHanging(x, z, top);
        for (int level = (int) land.bottom(x, z); level < top; level++) {
            float high = Math.min(level + 1, palette.style().smooth() ? top : top - GroundMesher.LIP_HEIGHT / 2);
            for (TileSide side : TileSide.values()) {
                boolean canBeSeen = side != TileSide.NORTH || land.isSeenFromNorth;
                if (canBeSeen && !fills(x + side.x, z + side.z, level, high)) {
                    addBlockFace(x, z, side, level, high);
                }
            }
        }
    }

    /** Adds the theme's hanging plants, but only where a tall cliff face is in plain view. */
    private void addHanging(int x, int z, float top) {
        Rng dice = TerrainShape.dice(x, z, 8);
        if (Math.max(land.top(x, z + 1), land.liquid(x, z + 1)) < top - 1.9f
                && !land.isBarren(x, z)
                && dice.chance(0.42)) {
            Matrix4x3f stand = new Matrix4x3f()
                    .translation(TileSide.SOUTH.point(x, z, (float) dice.between(0.25, 0.75), top - 0.1f, 0.05f));
            PropMesher.mergeOneOf(
                    palette.flora().hanging(), stand.scale(1, (float) dice.between(0.65, 1.3), 1), dice, mesh);
        }
    }

    private boolean fills(int x, int z, float low, float high) {
        return land.bottom(x, z) <= low && land.top(x, z) >= high;
    }

    private void addBlockFace(int x, int z, TileSide side, int low, float high) {
        if (palette.style().smooth()) {
            mesh.colour(stratum(low)).face(rectangle(x, z, side, 0, 1, low, high, 0));
            return;
        }
        Rng dice = TerrainShape.dice(x, z, 100 + low);
        int colour = Colour.shade(stratum(low), (float) dice.between(0.92, 1.05));
        float out = (float) dice.between(-0.025, 0.02);
        float left = 0 - overrun(x, z, side, -1, low, high);
        float right = 1 + overrun(x, z, side, 1, low, high);
        Vector3f[] rim = rectangle(x, z, side, left, right, low, high, -JOINT);
        // Only a south face is seen squarely enough for its bevels to matter.
        if (mesh.isCoarse && side != TileSide.SOUTH) {
            mesh.colour(colour).face(rim);
            return;
        }
        Vector3f[] face = rectangle(x, z, side, JOINT, 1 - JOINT, low + JOINT, high - JOINT, out);
        mesh.colour(colour).face(face);
        for (int i = 0; i < 4; i++) {
            int next = (i + 1) % 4;
            mesh.colour(Colour.shade(colour, i == 0 ? 0.75f : 0.93f)).face(rim[i], rim[next], face[next], face[i]);
        }
    }

    /** How far a block's rim runs past its tile at one end, to meet the rim round the corner. */
    private float overrun(int x, int z, TileSide side, int end, int low, float high) {
        int besideX = x + side.rightX * end;
        int besideZ = z + side.rightZ * end;
        if (!fills(besideX, besideZ, low, high)) {
            return -JOINT;
        }
        return fills(besideX + side.x, besideZ + side.z, low, low + 0.1f) ? JOINT : 0;
    }

    private static Vector3f[] rectangle(
            int x, int z, TileSide side, float left, float right, float low, float high, float out) {
        return new Vector3f[] {
            side.point(x, z, left, low, out),
            side.point(x, z, right, low, out),
            side.point(x, z, right, high, out),
            side.point(x, z, left, high, out)
        };
    }

    private int stratum(int level) {
        List<Integer> rock = palette.rock();
        float depth = (float) Scalars.clamp((land.base + 0.5 - level) / STRATA_DEPTH, 0, 1) * (rock.size() - 1);
        int upper = Math.min((int) depth, rock.size() - 2);
        return Colour.shade(
                Colour.mix(rock.get(upper), rock.get(upper + 1), depth - upper), level % 2 == 0 ? 1 : 0.95f);
    }
}
