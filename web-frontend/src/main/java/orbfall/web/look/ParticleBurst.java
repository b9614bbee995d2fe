package orbfall.web.look;

import orbfall.render.Sprite;
import org.jspecify.annotations.Nullable;

/** A kind of particle, and how a handful of them fly. Speeds are in units per tick. */
public enum ParticleBurst {
    FOOTSTEP(Sprite.PUFF, 1, 18, 0.1f, 0.3f, 0.008f, 0.016f, 0),
    DUST(Sprite.PUFF, 7, 18, 0.13f, 0.3f, 0.055f, 0.015f, 0),
    SMOKE(Sprite.PUFF, 11, 28, 0.3f, 0.1f, 0.045f, 0.05f, 0),
    VAPOUR(Sprite.PUFF, 1, 36, 0.24f, 0.1f, 0.012f, 0.012f, 0),
    PLUME(Sprite.PUFF, 1, 80, 0.2f, 2.6f, 0.008f, 0.04f, 0),
    EMBER(Sprite.PUFF, 1, 20, 0.09f, 0.1f, 0.012f, 0.035f, 0),
    FLAMES(Sprite.PUFF, 2, 20, 0.2f, 0.1f, 0.025f, 0.07f, 0),
    FIREBALL(Sprite.PUFF, 9, 22, 0.6f, 0.1f, 0.13f, 0.09f, 0),
    FLASH(Sprite.SPARK, 1, 9, 0.95f, 0.3f, 0, 0, 0),
    SPARKS(Sprite.SPARK, 8, 20, 0.2f, 0, 0.1f, 0.12f, 0.005f),
    TWINKLE(Sprite.SPARK, 6, 26, 0.22f, 0, 0.035f, 0.07f, 0),

    GATHER(Sprite.SPARK, 14, 40, 0.2f, 0, 0.035f, 0.11f, 0),
    SPIRIT(Sprite.GLOW, 3, 60, 0.9f, 0.5f, 0.002f, 0.11f, 0),
    SHARDS(null, 7, 32, 0.24f, 0.2f, 0.06f, 0.17f, 0.01f),
    DROPS(Sprite.PUFF, 16, 34, 0.12f, 0.4f, 0.05f, 0.18f, 0.009f),
    RIPPLE(Sprite.RIPPLE, 1, 45, 0.3f, 4.5f, 0, 0, 0),
    WAKE(Sprite.RIPPLE, 1, 40, 0.2f, 3.5f, 0, 0, 0),
    SHOCKWAVE(Sprite.RIPPLE, 1, 40, 0.4f, 14, 0, 0, 0),
    BLAZE(Sprite.GLOW, 1, 30, 1.3f, 2, 0, 0.01f, 0),
    FOUNTAIN(Sprite.SPARK, 22, 110, 0.2f, 0.1f, 0.11f, 0.16f, 0.0016f);

    /** Null for a solid, tumbling shard. */
    public final @Nullable Sprite sprite;

    public final int count;
    public final int ticks;
    public final float size;

    /** The size at the end of its life, as a multiple of {@link #size}. */
    public final float endSize;

    /** The fastest that one moves outward. */
    public final float spread;

    /** The fastest that one moves up. */
    public final float lift;

    public final float gravity;

    ParticleBurst(
            @Nullable Sprite sprite,
            int count,
            int ticks,
            float size,
            float endSize,
            float spread,
            float lift,
            float gravity) {
        this.sprite = sprite;
        this.count = count;
        this.ticks = ticks;
        this.size = size;
        this.endSize = endSize;
        this.spread = spread;
        this.lift = lift;
        this.gravity = gravity;
    }
}
