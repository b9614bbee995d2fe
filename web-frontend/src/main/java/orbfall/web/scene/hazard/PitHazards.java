package orbfall.web.scene.hazard;

import orbfall.core.level.Terrain;
import orbfall.core.math.Box;
import orbfall.core.math.Scalars;
import orbfall.core.world.Hazard;
import orbfall.core.world.World;
import orbfall.render.Colour;
import orbfall.render.Frame;
import orbfall.render.Shape;
import orbfall.web.look.Palette;
import org.joml.Matrix4x3f;
import org.joml.Vector3d;
import org.joml.Vector3f;

/** Draws sand funnels, and holes that lie over ground. */
final class PitHazards {
    private static final int SAND = 0xe8c078;
    private static final int DEEP_SAND = 0x7a4820;
    private static final int DARK = 0x120e20;
    /** Slabs overlap by this much, or the ground would show where their corners meet. */
    private static final float BEVEL = 0.14f;

    private static final int BANDS = 5;
    private static final int GRAINS = 14;

    private final World world;
    private final int holeColour;
    private final Matrix4x3f transform = new Matrix4x3f();
    private final Vector3d centre = new Vector3d();
    private final Vector3f at = new Vector3f();

    PitHazards(World world, Palette palette) {
        this.world = world;
        holeColour = world.level.sandPit()
                ? DEEP_SAND
                : Colour.mix(DARK, palette.rock().get(0), 0.06f);
    }

    void drawFunnel(Frame frame, Hazard funnel) {
        Box box = funnel.box;
        float width = (float) (box.maxX - box.minX);
        float depth = (float) (box.maxZ - box.minZ);
        funnel.centerPoint(centre);
        float floor = (float) Math.max(box.minY, Math.min(box.maxY, world.terrain.highestUnder(box))) + 0.03f;
        drawSlab(frame, box.minX, box.minZ, box.maxX, box.maxZ, floor, SAND);
        // Each band shrinks to nothing and darkens, and a new one takes its place at the rim.
        for (int i = 0; i < BANDS; i++) {
            float sunk = Scalars.fraction(frame.seconds * 0.22f + i / (float) BANDS);
            int colour =
                    Colour.shade(Colour.mix(SAND, DEEP_SAND, sunk), i % 2 == 0 ? 1 : 1 - 0.3f * Math.min(0.4f, sunk));
            at.set(box.centre().lerp(centre, sunk)).y = floor + 0.02f + 0.04f * sunk;
            frame.instances.add(
                    Shape.CYLINDER,
                    transform.translation(at).scale(width * (1 - sunk), 0.01f, depth * (1 - sunk)),
                    colour,
                    0.15f);
        }
        for (int i = 0; i < GRAINS; i++) {
            float sunk = Scalars.fraction(frame.seconds * 0.3f + i * 0.37f);
            at.set(0.46f * (1 - sunk), 0, 0).rotateY(i * 2.4f + sunk * sunk * 5).mul(width, 0, depth);
            at.add((float) centre.x, floor + 0.1f, (float) centre.z);
            frame.instances.add(Shape.BEAD, transform.translation(at).scale(0.16f * (1 - sunk * sunk)), 0xfff0c8, 0.2f);
        }
    }

    /** A hole under an island needs no picture. One that reaches above the ground does. */
    void drawHole(Frame frame, Hazard hole, Box view) {
        Box box = hole.box;
        if (box.maxY <= 0) {
            return;
        }
        for (int z = Scalars.floor(Math.max(box.minZ, view.minZ)); z < Math.min(box.maxZ, view.maxZ); z++) {
            for (int x = Scalars.floor(Math.max(box.minX, view.minX)); x < Math.min(box.maxX, view.maxX); x++) {
                double top = world.terrain.top(x, z);
                if (top != Terrain.VOID && top < box.maxY && top + 1 > box.minY) {
                    drawSlab(
                            frame,
                            Math.max(x, box.minX),
                            Math.max(z, box.minZ),
                            Math.min(x + 1, box.maxX),
                            Math.min(z + 1, box.maxZ),
                            (float) top + 0.03f,
                            holeColour);
                }
            }
        }
    }

    private void drawSlab(Frame frame, double west, double north, double east, double south, float height, int colour) {
        transform.translation((float) (west + east) / 2, height, (float) (north + south) / 2);
        frame.instances.add(
                Shape.BOX,
                transform.scale((float) (east - west) + BEVEL, 0.02f, (float) (south - north) + BEVEL),
                colour,
                0.15f);
    }
}
