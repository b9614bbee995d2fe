package orbfall.web.scene.effect;

import orbfall.render.Sprite;
import org.jspecify.annotations.Nullable;

/**
 * A kind of particle, and how a handful of them fly. Speeds are in units per tick.
 *
 * @param sprite null for a solid, tumbling shard
 * @param endSize the size at the end of its life, as a multiple of {@code size}
 * @param spread the fastest that one moves outward
 * @param lift the fastest that one moves up
 */
record Burst(
        @Nullable Sprite sprite,
        int count,
        int ticks,
        float size,
        float endSize,
        float spread,
        float lift,
        float gravity) {
    static final Burst FOOTSTEP = new Burst(Sprite.PUFF, 1, 18, 0.1f, 0.3f, 0.008f, 0.016f, 0);
    static final Burst DUST = new Burst(Sprite.PUFF, 7, 18, 0.13f, 0.3f, 0.055f, 0.015f, 0);
    static final Burst SMOKE = new Burst(Sprite.PUFF, 11, 28, 0.3f, 0.1f, 0.045f, 0.05f, 0);
    static final Burst FLASH = new Burst(Sprite.SPARK, 1, 9, 0.95f, 0.3f, 0, 0, 0);
    static final Burst SPARKS = new Burst(Sprite.SPARK, 8, 20, 0.2f, 0, 0.1f, 0.12f, 0.005f);
    static final Burst TWINKLE = new Burst(Sprite.SPARK, 6, 26, 0.22f, 0, 0.035f, 0.07f, 0);
    static final Burst ALARM = new Burst(Sprite.SPARK, 1, 26, 0.5f, 0.6f, 0, 0.02f, 0);
    static final Burst SHARDS = new Burst(null, 7, 32, 0.24f, 0.2f, 0.06f, 0.17f, 0.01f);
    static final Burst DROPS = new Burst(Sprite.PUFF, 16, 34, 0.12f, 0.4f, 0.05f, 0.18f, 0.009f);
    static final Burst RIPPLE = new Burst(Sprite.RIPPLE, 1, 45, 0.3f, 4.5f, 0, 0, 0);
    static final Burst SHOCKWAVE = new Burst(Sprite.RIPPLE, 1, 40, 0.4f, 14, 0, 0, 0);
    static final Burst BLAZE = new Burst(Sprite.GLOW, 1, 40, 1.6f, 2.2f, 0, 0.01f, 0);
    static final Burst FOUNTAIN = new Burst(Sprite.SPARK, 36, 110, 0.26f, 0.1f, 0.11f, 0.16f, 0.0016f);
}
