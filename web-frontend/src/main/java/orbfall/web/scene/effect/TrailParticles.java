package orbfall.web.scene.effect;

import orbfall.core.json.Words;
import orbfall.core.look.ParticleTrail;
import orbfall.core.math.Scalars;
import orbfall.core.model.Animation;
import orbfall.core.model.Attack;
import orbfall.core.model.AttackType;
import orbfall.core.world.Death;
import orbfall.core.world.Entity;
import orbfall.core.world.Hazard;
import orbfall.core.world.Player;
import orbfall.core.world.RespawnState;
import orbfall.core.world.World;
import orbfall.web.look.Looks;
import orbfall.web.look.Palette;
import orbfall.web.look.ParticleBurst;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;

/** Lets off the particles that follow from state alone: footsteps, burning, and whatever a figure gives off. */
public final class TrailParticles {
    private static final int TICKS_PER_FOOTSTEP = 11;
    private static final int TICKS_PER_FLAME = 4;

    /** Entities farther than this from every player, in tiles, are out of view and give off nothing. */
    private static final double FARTHEST = 24;

    /** Faster than this, in units per tick, feet throw up dust. */
    private static final double GALLOP = 0.12;

    private static final int FIRE = 0xff9a30;
    private static final int POISON = 0xb0f030;

    private final World world;
    private final ParticleSystem particles;
    private final Looks looks;
    private final int dust;
    private String lastLook = "";
    private @Nullable ParticleTrail lastTrail;
    private ParticleBurst lastBurst = ParticleBurst.DUST;

    public TrailParticles(World world, ParticleSystem particles, Looks looks, Palette palette) {
        this.world = world;
        this.particles = particles;
        this.looks = looks;
        dust = palette.dust();
    }

    public void tick() {
        for (int i = 0; i < world.players.size(); i++) {
            follow(world.players.get(i));
        }
        for (int i = 0; i < world.entities.size(); i++) {
            Entity entity = world.entities.get(i);
            Vector3dc at = entity.position();
            if (entity.isPresent()
                    && Scalars.flatDistance(at, world.players.nearest(at).entity.position()) < FARTHEST) {
                shed(entity);
            }
        }
    }

    private void follow(Player player) {
        Entity entity = player.entity;
        if (entity.isPlaying(Animation.RUN) && entity.isAwake() && entity.playback.frame % TICKS_PER_FOOTSTEP == 0) {
            add(ParticleBurst.FOOTSTEP, entity, 0.08f, dust);
        }
        if (world.run.tick % TICKS_PER_FLAME != 0) {
            return;
        }
        Hazard burner = player.respawn.phase == RespawnState.Phase.ANIMATION ? player.respawn.hazard : null;
        if (burner != null && burner.spec.burns()) {
            particles.add(ParticleBurst.FLAMES, player.respawn.contact, 1.5f, FIRE, world.run.tick);
        }
        if (player.isFloating() || entity.links.thrower != null) {
            add(ParticleBurst.VAPOUR, entity, 0.4f, looks.seat(player.seat).colour());
        }
    }

    private void shed(Entity entity) {
        // Neighbours in the list are often alike, and a crowd would otherwise cost a lookup each.
        if (!entity.model.look().equals(lastLook)) {
            lastLook = entity.model.look();
            lastTrail = looks.figure(lastLook).trail();
            if (lastTrail != null) {
                lastBurst = Words.constant(ParticleBurst.values(), lastTrail.burst());
            }
        }
        ParticleTrail trail = lastTrail;
        if (trail != null && !entity.isFrozen() && world.run.tick % trail.every() == 0) {
            add(lastBurst, entity, trail.height(), trail.colour());
        }
        if (world.run.tick % TICKS_PER_FLAME != 0) {
            return;
        }
        AttackType ailment = ailment(entity);
        if (ailment != null) {
            float height = entity.isCorpse() ? 0.2f : (float) entity.body.size.y() * 0.6f;
            add(ParticleBurst.FLAMES, entity, height, ailment == AttackType.POISON ? POISON : FIRE);
        }
        if (entity.body.grounded && entity.body.velocity.length() > GALLOP) {
            add(ParticleBurst.VAPOUR, entity, 0.1f, dust);
        }
    }

    /** The type of damage over time that an entity is taking, or of the fire that it is dying of. */
    private static @Nullable AttackType ailment(Entity entity) {
        Death death = entity.death;
        if (death != null && death.cause == AttackType.BURN && death.phase != Death.Phase.DONE) {
            return AttackType.BURN;
        }
        Attack affliction = entity.vitals.affliction;
        return affliction == null ? null : affliction.type();
    }

    private void add(ParticleBurst burst, Entity entity, float height, int colour) {
        particles.add(burst, entity.position(), height, colour, world.run.tick);
    }
}
