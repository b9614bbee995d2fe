package orbfall.web.scene.land;

import orbfall.core.level.Surface;
import orbfall.core.math.Rng;
import orbfall.core.world.Hazard;
import orbfall.render.Colour;
import orbfall.render.Mesh;
import orbfall.render.Shape;
import orbfall.web.look.Flora;
import orbfall.web.look.Palette;
import org.joml.Matrix4x3f;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** Sprinkles tufts, flowers, pebbles, lily pads and the theme's litter. All are too low to hide anything that matters. */
final class FoliageScatter {
    private static final float TUFT_SWAY = 0.03f;

    private final TerrainShape land;
    private final Palette palette;
    private final Flora flora;
    private final Mesh mesh;

    FoliageScatter(TerrainShape land, Palette palette, Mesh mesh) {
        this.land = land;
        this.palette = palette;
        flora = palette.flora();
        this.mesh = mesh;
    }

    void add(int x, int z) {
        Rng dice = TerrainShape.dice(x, z, 6);
        Surface surface = land.terrain.surface(x, z);
        if (land.isBarren(x, z)) {
            Hazard pool = land.liquidAt(x, z);
            boolean isPond = pool != null
                    && pool.spec.ice().forms()
                    && pool.spec.ice().riverAmount().length() == 0;
            if (isPond && flora.tufts() > 0 && dice.chance(0.14)) {
                addLilyPad(spot(x, land.liquid(x, z), z, dice), dice);
            }
        } else if (land.hasGround(x, z) && surface == Surface.GROUND) {
            while (dice.chance(flora.tufts())) {
                addTuft(spot(x, land.top(x, z), z, dice), dice);
            }
            if (dice.chance(flora.tufts() / 2) && !flora.flowers().isEmpty()) {
                addFlowers(spot(x, land.top(x, z), z, dice), dice);
            } else if (dice.chance(isOutOfTheWay(x, z) ? 0.3 : 0.05)) {
                Matrix4x3f stand = at(spot(x, land.top(x, z), z, dice)).rotateY((float) dice.between(-1, 1));
                PropMesher.mergeOneOf(flora.litter(), stand.scale((float) dice.between(0.8, 1.25)), dice, mesh);
            }
        } else if (land.hasGround(x, z) && surface == Surface.PATH && flora.tufts() > 0 && dice.chance(0.4)) {
            float size = (float) dice.between(0.1, 0.2);
            mesh.colour(Colour.mix(palette.path(), palette.rock().get(0), 0.7f));
            mesh.add(Shape.BEAD, at(spot(x, land.top(x, z), z, dice)).scale(size * 1.3f, size * 0.6f, size));
        }
    }

    /** Whether a tile lies at the foot of a wall or along a far edge, where little is played. */
    private boolean isOutOfTheWay(int x, int z) {
        return !land.hasGround(x, z - 1) || land.top(x, z - 1) > land.top(x, z) + 0.5f;
    }

    private static Vector3f spot(int x, float y, int z, Rng dice) {
        return new Vector3f(x + (float) dice.between(0.22, 0.78), y, z + (float) dice.between(0.22, 0.78));
    }

    private static Matrix4x3f at(Vector3fc place) {
        return new Matrix4x3f().translation(place);
    }

    private void addTuft(Vector3fc root, Rng dice) {
        int blades = 3 + dice.below(3);
        for (int i = 0; i < blades; i++) {
            float spread = i - (blades - 1) / 2f;
            float height = (float) dice.between(0.2, 0.34) - Math.abs(spread) * 0.04f;
            Vector3f foot = new Vector3f(spread * 0.04f, 0, (float) dice.between(-0.05, 0.05)).add(root);
            addBlade(foot, new Vector3f(spread * 0.05f, height, 0).add(foot), 0.032f);
        }
    }

    /** One triangle, facing the camera and lit like the ground that it grows from. */
    private void addBlade(Vector3fc foot, Vector3fc tip, float halfWidth) {
        mesh.colour(flora.tuft());
        int left = mesh.vertex(foot.x() - halfWidth, foot.y(), foot.z(), TerrainShape.UP);
        int right = mesh.vertex(foot.x() + halfWidth, foot.y(), foot.z(), TerrainShape.UP);
        mesh.colour(Colour.mix(flora.tuft(), palette.ground(), 0.35f)).wave(TUFT_SWAY);
        mesh.triangle(left, right, mesh.vertex(tip, TerrainShape.UP));
        mesh.wave(0);
    }

    private void addFlowers(Vector3fc root, Rng dice) {
        int colour = flora.flowers().get(dice.below(flora.flowers().size()));
        for (int i = 2 + dice.below(2); i > 0; i--) {
            Vector3f foot = new Vector3f((float) dice.between(-0.17, 0.17), 0, (float) dice.between(-0.17, 0.17));
            Vector3f head = new Vector3f(foot.add(root)).add(0, (float) dice.between(0.1, 0.2), 0);
            addBlade(foot, head, 0.025f);
            addBloom(head, colour, 0.11f);
        }
    }

    private void addBloom(Vector3fc centre, int colour, float size) {
        mesh.colour(colour)
                .glow(0.3f + 0.7f * palette.climate().atmosphere().stars())
                .wave(TUFT_SWAY);
        mesh.add(Shape.BEAD, at(centre).scale(size, size * 0.75f, size));
        mesh.glow(0).wave(0);
    }

    private void addLilyPad(Vector3f centre, Rng dice) {
        float size = (float) dice.between(0.3, 0.44);
        mesh.colour(Colour.mix(flora.tuft(), palette.ground(), 0.4f)).wave(TUFT_SWAY);
        mesh.add(Shape.CYLINDER, at(centre).scale(size, 0.04f, size));
        mesh.wave(0);
        if (dice.chance(0.4) && !flora.flowers().isEmpty()) {
            addBloom(centre.add(0, 0.06f, 0), flora.flowers().get(0), 0.16f);
        }
    }
}
