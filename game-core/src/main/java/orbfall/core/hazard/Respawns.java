package orbfall.core.hazard;

import orbfall.core.event.EventType;
import orbfall.core.model.Animation;
import orbfall.core.model.HazardType;
import orbfall.core.physics.Attachments;
import orbfall.core.world.Body;
import orbfall.core.world.Entity;
import orbfall.core.world.Respawn;
import orbfall.core.world.World;
import org.joml.Vector3d;

/** Takes the player out of a hazard and back to safe ground. */
public final class Respawns {
    /** A respawn that begins sooner than this after the last one continues a streak. */
    private static final int STREAK_GAP = 60;

    /** The respawn in a streak that gives up on the safe spot and goes to the entrance. */
    private static final int FAILSAFE = 4;

    private final World world;
    private final Respawn respawn;
    private final SafeSpots safeSpots;

    public Respawns(World world, Footing footing) {
        this.world = world;
        respawn = world.respawn;
        safeSpots = new SafeSpots(world, footing);
    }

    void begin(HazardType cause, double holdSpace) {
        Entity player = world.player;
        respawn.streak = world.age - respawn.endedAt < STREAK_GAP ? respawn.streak + 1 : 1;
        respawn.cause = cause;
        respawn.contact.set(player.position());
        enter(Respawn.Phase.ANIMATION);
        player.body.place(new Vector3d(player.position()).setComponent(1, holdSpace));
        player.vitals.recover();
        if (player.links.held != null) {
            Attachments.detach(player.links.held);
        }
        player.play(Animation.DROP);
    }

    /** Runs under a hold too: a respawn is one. */
    public void tick() {
        Respawn.Phase phase = respawn.phase;
        if (phase == null) {
            safeSpots.remember();
        } else if (++respawn.ticks >= phase.ticks) {
            switch (phase) {
                case ANIMATION -> enter(Respawn.Phase.FADE_OUT);
                case FADE_OUT -> {
                    placePlayer();
                    enter(Respawn.Phase.FADE_IN);
                }
                case FADE_IN -> {
                    respawn.phase = null;
                    respawn.endedAt = world.age;
                }
            }
        }
    }

    private void enter(Respawn.Phase phase) {
        respawn.phase = phase;
        respawn.ticks = 0;
    }

    private void placePlayer() {
        boolean failsafe = respawn.streak >= FAILSAFE;
        Body body = world.player.body;
        body.place(failsafe ? world.level.start() : safeSpots.choose());
        body.grounded = world.terrain.highestUnder(body.box) == body.position().y();
        world.player.play(Animation.IDLE);
        Party.regroup(world);
        if (failsafe) {
            respawn.streak = 0;
        }
        respawn.safeSpot.set(body.position());
        world.emit(EventType.RESPAWN, world.player).flag = failsafe;
    }
}
