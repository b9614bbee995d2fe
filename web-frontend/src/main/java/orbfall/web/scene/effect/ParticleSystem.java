package orbfall.web.scene.effect;

import java.util.ArrayList;
import java.util.List;
import orbfall.core.math.Rng;
import orbfall.render.Frame;
import orbfall.render.Shape;
import orbfall.render.Sprite;
import orbfall.web.look.FlashLimits;
import orbfall.web.look.ParticleBurst;
import org.joml.Matrix4x3f;
import org.joml.Vector3dc;
import org.joml.Vector3f;

/** The particles in the air. Each one's place follows from its age, so they need no updating between frames. */
public final class ParticleSystem {
    /** The most particles at once. Past it, the oldest give way. */
    private static final int MOST = 512;

    /** Spent particles are kept, so that they fly back in a rewind. This many last through ten busy seconds. */
    private static final int MOST_KEPT = 4096;

    private static final class Particle {
        ParticleBurst kind = ParticleBurst.DUST;
        float born;
        float ticks;
        int colour;
        float angle;
        final Vector3f origin = new Vector3f();
        final Vector3f velocity = new Vector3f();
    }

    private final List<Particle> ring = new ArrayList<>();
    private final Rng random = new Rng(0);
    private final Vector3f at = new Vector3f();
    private final Matrix4x3f transform = new Matrix4x3f();

    // How many have been let off, and the number of the oldest that the ring still has.
    private int count;
    private int oldest;

    private int flashedAt = -FlashLimits.SHORTEST_GAP;

    /** Whether smoke and dust are solid, and not soft lights. */
    public boolean hasPuffs = true;

    /** Lets off a burst, {@code height} above a point. */
    void add(ParticleBurst burst, Vector3dc point, float height, int colour, int tick) {
        if (isFlash(burst)) {
            if (tick != flashedAt && tick - flashedAt < FlashLimits.SHORTEST_GAP) {
                return;
            }
            flashedAt = tick;
        }
        for (int i = 0; i < burst.count; i++) {
            Particle particle = next();
            particle.kind = burst;
            particle.born = tick - 1;
            particle.ticks = burst.ticks * (burst.count > 1 ? share(0.7) : 1);
            particle.colour = colour;
            particle.angle = (float) (2 * Math.PI * (i + random.next()) / burst.count);
            particle.origin.set(point).add(0, height, 0);
            particle.velocity
                    .set(burst.spread * share(0.4), burst.lift * share(0.4), 0)
                    .rotateY(particle.angle);
        }
    }

    /** Call when time has gone back to a tick. That tick's own go too, as a host's call may have followed it. */
    public void forgetAfter(int tick) {
        while (count > oldest && numbered(count - 1).born >= tick - 1) {
            count--;
        }
        flashedAt = Math.min(flashedAt, tick);
    }

    private Particle next() {
        if (count == ring.size() && count < MOST_KEPT) {
            ring.add(new Particle());
        }
        oldest = Math.max(oldest, count + 1 - MOST_KEPT);
        return numbered(count++);
    }

    private Particle numbered(int number) {
        return ring.get(number % MOST_KEPT);
    }

    private static boolean isFlash(ParticleBurst burst) {
        return burst == ParticleBurst.FLASH || burst == ParticleBurst.BLAZE;
    }

    public void draw(Frame frame, float now, boolean flashes) {
        for (int number = Math.max(oldest, count - MOST); number < count; number++) {
            Particle particle = numbered(number);
            float age = now - particle.born;
            if (age >= 0 && age < particle.ticks && (flashes || !isFlash(particle.kind))) {
                draw(frame, particle, age);
            }
        }
    }

    private void draw(Frame frame, Particle particle, float age) {
        ParticleBurst kind = particle.kind;
        float life = age / particle.ticks;
        // A particle without gravity is slowed by drag instead.
        float flown = kind.gravity == 0 ? age * (1 - life / 2) : age;
        particle.velocity.mul(flown, at).add(particle.origin).sub(0, kind.gravity * age * age / 2, 0);
        Sprite sprite = kind.sprite == Sprite.PUFF && !hasPuffs ? Sprite.GLOW : kind.sprite;
        float eased = kind.endSize > 1 ? life * (2 - life) : life * life;
        float size = kind.size * (1 + (kind.endSize - 1) * eased);
        if (sprite == null) {
            transform
                    .translation(at)
                    .rotateYXZ(particle.angle, age * 0.3f, age * 0.2f)
                    .scale(size, size * 0.4f, size);
            frame.instances.add(Shape.BOX, transform, particle.colour, 0);
        } else {
            frame.addSprite(sprite, at, size, particle.colour, Math.min(0.95f, 2 - 2 * life), particle.angle, 0);
        }
    }

    private float share(double least) {
        return (float) random.between(least, 1);
    }
}
