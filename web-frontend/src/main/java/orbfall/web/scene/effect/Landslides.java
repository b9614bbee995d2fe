package orbfall.web.scene.effect;

import java.util.ArrayList;
import java.util.List;
import orbfall.core.level.Terrain;
import orbfall.core.loading.OnDemand;
import orbfall.core.loading.Part;
import orbfall.core.math.Rng;
import orbfall.core.world.World;
import orbfall.render.Frame;
import orbfall.render.Shape;
import orbfall.web.look.Palette;
import orbfall.web.look.ParticleBurst;
import org.joml.Matrix4x3f;
import org.joml.Vector3d;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** Shows a change to the terrain: what was taken away crumbles and falls, and what has risen throws up dust. */
public final class Landslides {
    /** A larger change shows only so many of its tiles. */
    private static final int MOST_BLOCKS = 400;

    private static final float FALL_TICKS = 70;

    /** Units per tick, per tick. */
    private static final float GRAVITY = 0.006f;

    /** The most ticks for which a block trembles before it falls. */
    private static final float LONGEST_DELAY = 16;

    /** How tall the block under a tile is drawn, at most. */
    private static final float DEEPEST = 2.5f;

    private record Block(Vector3fc top, float height, int colour, int brokeAt, float fallsAt, float spin) {}

    private final World world;
    private final ParticleSystem particles;
    private final Palette palette;
    private final List<Block> blocks = new ArrayList<>();
    private final Matrix4x3f stand = new Matrix4x3f();
    private final Matrix4x3f transform = new Matrix4x3f();
    private final Rng random = new Rng(0);
    private Terrain shown;
    private int revision;

    public Landslides(World world, ParticleSystem particles, Palette palette) {
        this.world = world;
        this.particles = particles;
        this.palette = palette;
        shown = new Terrain(world.terrain);
        revision = world.landRevision;
    }

    public void tick() {
        if (revision != world.landRevision) {
            revision = world.landRevision;
            // What a room's first scripts change was never seen any other way.
            if (world.age > 1 && !shown.hasSameTops(world.terrain)) {
                findChanges();
            }
            shown = new Terrain(world.terrain);
        }
    }

    /** Call when time has jumped to a tick. What the jump has changed did not slide. */
    public void forgetAfter(int tick) {
        blocks.removeIf(block -> block.brokeAt > tick);
        revision = world.landRevision;
        shown = new Terrain(world.terrain);
    }

    public void draw(Frame frame, float now) {
        for (int i = 0; i < blocks.size(); i++) {
            Block block = blocks.get(i);
            float age = Math.max(0, now - block.fallsAt);
            if (age < FALL_TICKS) {
                drawBlock(frame, block, age, now * 2 + i);
            }
        }
    }

    @OnDemand(Part.REST)
    private void drawBlock(Frame frame, Block block, float age, float phase) {
        float tremble = age == 0 ? 0.03f * (float) Math.sin(phase) : 0;
        stand.translation(block.top)
                .translate(tremble, -GRAVITY * age * age / 2, 0)
                .rotateYXZ(0, block.spin * age, block.spin * age / 2)
                .scale(Math.min(1, 3 - 3 * age / FALL_TICKS));
        addBox(frame, 0, 0.2f, block.colour);
        addBox(frame, 0.2f, block.height - 0.2f, palette.rock().get(0));
    }

    private void addBox(Frame frame, float depth, float height, int colour) {
        stand.translate(0, -depth - height / 2, 0, transform).scale(0.97f, height, 0.97f);
        frame.instances.add(Shape.BOX, transform, colour, 0);
    }

    @OnDemand(Part.REST)
    private void findChanges() {
        // Until now they were kept, for a rewind to lift back into place.
        blocks.removeIf(block -> world.run.tick > block.fallsAt + FALL_TICKS);
        int changes = blocks.size();
        for (int z = 0; z < shown.depth; z++) {
            for (int x = 0; x < shown.width && changes < MOST_BLOCKS; x++) {
                double was = shown.top(x, z);
                double is = world.terrain.top(x, z);
                if (is < was) {
                    blocks.add(new Block(
                            new Vector3f(x + 0.5f, (float) was, z + 0.5f),
                            (float) Math.min(DEEPEST, was - is),
                            palette.colourOf(shown.surface(x, z)),
                            world.run.tick,
                            world.run.tick + (float) random.between(0, LONGEST_DELAY),
                            (float) random.between(-0.02, 0.02)));
                }
                if (is != was && changes++ % 3 == 0) {
                    Vector3d top = new Vector3d(x + 0.5, Math.max(is, was), z + 0.5);
                    particles.add(ParticleBurst.SMOKE, top, 0.1f, palette.dust(), world.run.tick);
                }
            }
        }
    }
}
