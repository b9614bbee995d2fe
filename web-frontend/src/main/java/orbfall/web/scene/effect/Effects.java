package orbfall.web.scene.effect;

import orbfall.core.event.Event;
import orbfall.core.model.Animation;
import orbfall.core.world.Entity;
import orbfall.core.world.World;
import orbfall.render.Colour;
import orbfall.web.look.Looks;
import orbfall.web.look.Palette;

/** Decides which particles each event lets off. */
public final class Effects {
    private static final int GOLD = 0xffd45e;
    private static final int TICKS_PER_FOOTSTEP = 11;

    private final Particles particles;
    private final Looks looks;
    private final int dust;

    public Effects(Particles particles, Looks looks, Palette palette) {
        this.particles = particles;
        this.looks = looks;
        dust = Colour.mix(palette.path(), Colour.WHITE, 0.55f);
    }

    public void observe(Event event) {
        switch (event.type) {
            case JUMPED, LANDED -> add(Burst.DUST, event, 0.08f, dust);
            case HIT -> {
                add(Burst.FLASH, event, 0.65f, Colour.WHITE);
                add(Burst.SPARKS, event, 0.65f, GOLD);
            }
            case DIED -> {
                for (int colour : looks.figure(event.look).shards()) {
                    add(Burst.SHARDS, event, 0.35f, colour);
                }
            }
            case VANISHED -> add(Burst.SMOKE, event, 0.3f, 0xf2ecff);
            case NOTICED -> add(Burst.ALARM, event, 1.85f, 0xff5040);
            case SPLASHED -> {
                add(Burst.DROPS, event, 0, 0xe6fbff);
                add(Burst.RIPPLE, event, 0.03f, Colour.WHITE);
            }
            case PICKUP -> add(Burst.TWINKLE, event, 0.4f, 0xfff0a0);
            case ORB -> {
                add(Burst.BLAZE, event, 0.5f, GOLD);
                add(Burst.SHOCKWAVE, event, 0.2f, 0xfff3c0);
                add(Burst.FOUNTAIN, event, 0.5f, GOLD);
                add(Burst.FOUNTAIN, event, 0.5f, Colour.WHITE);
            }
            case RESPAWN -> add(Burst.TWINKLE, event, 0.5f, Colour.WHITE);
            default -> {}
        }
    }

    /** Lets off what follows from state alone. Call once a tick. */
    public void observe(World world) {
        Entity player = world.player;
        boolean runs = player.timeline.animation.name().equals(Animation.RUN) && player.isAwake();
        if (runs && player.timeline.frame % TICKS_PER_FOOTSTEP == 0) {
            particles.add(Burst.FOOTSTEP, player.position(), 0.08f, dust, world.run.tick);
        }
    }

    private void add(Burst burst, Event event, float height, int colour) {
        particles.add(burst, event.at, height, colour, event.tick);
    }
}
