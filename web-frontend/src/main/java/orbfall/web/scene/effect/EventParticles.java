package orbfall.web.scene.effect;

import java.util.List;
import orbfall.core.event.Event;
import orbfall.core.model.Kind;
import orbfall.core.world.Entity;
import orbfall.core.world.Player;
import orbfall.core.world.World;
import orbfall.render.Colour;
import orbfall.web.look.LiquidColours;
import orbfall.web.look.Looks;
import orbfall.web.look.Palette;
import orbfall.web.look.ParticleBurst;

/** Decides which particles each event lets off. */
public final class EventParticles {
    private static final int ICE = 0xc8f0ff;
    private static final int LIFE = 0x80ffb0;

    private final World world;
    private final ParticleSystem particles;
    private final Looks looks;
    private final Palette palette;
    private final int dust;
    private final int sparks;
    private final int glints;
    private final int smoke;

    public EventParticles(World world, ParticleSystem particles, Looks looks, Palette palette) {
        this.world = world;
        this.particles = particles;
        this.looks = looks;
        this.palette = palette;
        dust = palette.dust();
        sparks = palette.style().sparks();
        glints = palette.style().glints();
        smoke = palette.style().smoke();
    }

    public void observe(Event event) {
        switch (event.type) {
            case JUMPED, LANDED -> add(ParticleBurst.DUST, event, 0.08f, dust);
            case SPAWNED -> arrive(event);
            case HIT -> strike(event);
            case DEFLECTED -> add(ParticleBurst.SPARKS, event, 1.1f, 0xa8c8ff);
            case DIED -> {
                add(ParticleBurst.DUST, event, 0.1f, smoke);
                for (int colour : looks.figure(event.look).shards()) {
                    add(ParticleBurst.SHARDS, event, 0.35f, colour);
                }
            }
            case KILLED -> depart(event);
            case VANISHED -> vanish(event);
            case REVIVED -> {
                add(ParticleBurst.RIPPLE, event, 0.06f, LIFE);
                add(ParticleBurst.TWINKLE, event, 0.4f, LIFE);
            }
            case CAUGHT -> caught(event);
            case FROZE -> add(ParticleBurst.SMOKE, event, 0.5f, ICE);
            case SHATTERED -> shatter(event);
            case KNOCKED -> add(ParticleBurst.FLASH, event, 0.6f, Colour.WHITE);
            case CLICKED -> add(ParticleBurst.TWINKLE, event, 0.4f, event.isOn ? LIFE : dust);
            case WOUND_UP -> add(ParticleBurst.FLASH, event, 1.3f, 0xff7050);
            case EXPLODED -> {
                add(ParticleBurst.BLAZE, event, 0.4f, 0xff8030);
                add(ParticleBurst.FIREBALL, event, 0.2f, 0xff7a28);
                add(ParticleBurst.FIREBALL, event, 0.4f, 0xffe070);
            }
            case SMART_BOMB -> celebrate(event, 0xff80c8);
            case SPLASHED -> {
                int spray = LiquidColours.of(world.hazards.find(event.hazard), palette)
                        .spray();
                add(ParticleBurst.DROPS, event, 0, spray);
                add(ParticleBurst.RIPPLE, event, 0.03f, spray);
            }
            case PICKUP, SCORED -> add(ParticleBurst.TWINKLE, event, 0.4f, glints);
            case ORB, ENDING -> celebrate(event, sparks);
            case RESPAWN -> {
                add(ParticleBurst.RIPPLE, event, 0.06f, sparks);
                add(ParticleBurst.GATHER, event, 0.1f, sparks);
            }
            case JOIN -> {
                add(ParticleBurst.RIPPLE, event, 0.06f, colourOf(event.player));
                add(ParticleBurst.GATHER, event, 0.1f, colourOf(event.player));
            }
            case LEAVE -> {
                add(ParticleBurst.SMOKE, event, 0.5f, smoke);
                add(ParticleBurst.GATHER, event, 0.3f, colourOf(event.player));
            }
            case FLOATED -> add(ParticleBurst.TWINKLE, event, 0.6f, colourOf(event.entity));
            case EXIT_COUNTED -> add(ParticleBurst.SHOCKWAVE, event, 0, ICE);
            case LANDED_BY_FRIEND -> {
                add(ParticleBurst.DROPS, event, 0.8f, Colour.WHITE);
                add(ParticleBurst.RIPPLE, event, 0.06f, colourOf(event.entity));
            }
            // The HUD, a status indicator or a sound shows these.
            case HAZARD, NOTICED, SIGNAL, SOUND, ROOM, FINISHED, ERROR, SPOKE -> {}
        }
    }

    /** An enemy that spawns in the middle of play appears in a puff of smoke. */
    private void arrive(Event event) {
        Entity entity = world.entities.find(event.entity);
        if (entity != null && entity.born > 0 && entity.model.kind() == Kind.ENEMY) {
            add(ParticleBurst.SMOKE, event, 0.4f, smoke);
        }
    }

    /** A body vanishes in smoke. A player's also gives off a rising spirit. */
    private void vanish(Event event) {
        add(ParticleBurst.SMOKE, event, 0.3f, smoke);
        if (Player.IDS.contains(event.entity)) {
            add(ParticleBurst.SPIRIT, event, 0.5f, sparks);
            add(ParticleBurst.GATHER, event, 0.3f, sparks);
        }
    }

    private int colourOf(String playerId) {
        return looks.seat(Math.max(0, Player.IDS.indexOf(playerId))).colour();
    }

    private void caught(Event event) {
        if (event.sound.equals("hurt")) {
            add(ParticleBurst.SPARKS, event, 0.3f, 0xff7050);
        } else if (event.sound.equals("sand")) {
            add(ParticleBurst.SMOKE, event, 0.1f, 0xe8c078);
        }
    }

    /** A figure with no shard colours can only have shattered as ice. */
    private void shatter(Event event) {
        List<Integer> shards = looks.figure(event.look).shards();
        for (int colour : shards.isEmpty() ? List.of(ICE, Colour.WHITE) : shards) {
            add(ParticleBurst.SHARDS, event, 0.4f, colour);
        }
    }

    private void strike(Event event) {
        if (event.damage > 0) {
            add(ParticleBurst.FLASH, event, 0.65f, Colour.WHITE);
            add(ParticleBurst.SPARKS, event, 0.65f, sparks);
        }
    }

    /** Adds a puff for the kills that have no death animation, so that nothing just disappears. */
    private void depart(Event event) {
        switch (event.trigger) {
            case RECURSIVE_DAMAGE, SMARTBOMB, UNSUMMON, PARENT_KILL_SUMMON ->
                add(ParticleBurst.SMOKE, event, 0.2f, smoke);
            case AUTOKILL_ATTACK_HIT, SPAWN_OVERRIDE, PARENT_KILL_ALL, LIFESPAN, DROP_NO_HEALTH ->
                add(ParticleBurst.DUST, event, 0.1f, smoke);
            default -> {}
        }
    }

    private void celebrate(Event event, int colour) {
        add(ParticleBurst.BLAZE, event, 0.5f, colour);
        add(ParticleBurst.SHOCKWAVE, event, 0.2f, Colour.mix(colour, Colour.WHITE, 0.6f));
        add(ParticleBurst.FOUNTAIN, event, 0.5f, colour);
        add(ParticleBurst.FOUNTAIN, event, 0.5f, Colour.WHITE);
    }

    private void add(ParticleBurst burst, Event event, float height, int colour) {
        particles.add(burst, event.at, height, colour, event.tick);
    }
}
