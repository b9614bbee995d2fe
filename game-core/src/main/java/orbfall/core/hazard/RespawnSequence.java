package orbfall.core.hazard;

import java.util.List;
import orbfall.core.combat.Freezing;
import orbfall.core.event.EventType;
import orbfall.core.lifecycle.Bubbles;
import orbfall.core.model.Animation;
import orbfall.core.model.HazardType;
import orbfall.core.model.KillTrigger;
import orbfall.core.world.Body;
import orbfall.core.world.Entity;
import orbfall.core.world.Hazard;
import orbfall.core.world.Player;
import orbfall.core.world.RespawnState;
import orbfall.core.world.World;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;

/** Takes one player out of a hazard and back to safe ground. */
public final class RespawnSequence {
    /** A respawn that begins sooner than this after the last one continues a streak. */
    private static final int STREAK_GAP = 60;

    /** The respawn in a streak that gives up on the safe spot and goes to the entrance. */
    private static final int FAILSAFE = 4;

    // A funnel's pull, in units per tick, and how near its middle that ends.
    private static final double PULL = 0.04;
    private static final double SWALLOWED = 0.5;

    /** Ice nearer than this to the respawn point is cleared away, so that it cannot wall the player in. */
    private static final double THAW_RANGE = 4;

    private final World world;
    private final Player who;
    private final Entity player;
    private final RespawnState respawn;
    private final SafeSpots safeSpots;
    private final Vector3d toCentre = new Vector3d();

    public RespawnSequence(World world, Player who, GroundSafety groundSafety) {
        this.world = world;
        this.who = who;
        player = who.entity;
        respawn = who.respawn;
        safeSpots = new SafeSpots(world, who, groundSafety);
    }

    /** {@code hazard} is null for the fall limit. */
    void begin(@Nullable Hazard hazard) {
        respawn.streak = world.age - respawn.endedAt < STREAK_GAP ? respawn.streak + 1 : 1;
        world.run.falls++;
        respawn.hazard = hazard;
        respawn.contact.set(player.position());
        respawn.elapsed = 0;
        world.emit(EventType.CAUGHT, player).sound = sound(respawn.cause());
        player.vitals.recover();
        Bubbles.letGo(player);
        respawn.isAlone = world.players.nearestFriend(who) == null;
        if (world.hold() != null && respawn.isAlone) {
            placePlayer();
            respawn.endedAt = world.age;
            return;
        }
        player.body.place(respawn.contact);
        if (hazard != null && (respawn.cause().isLiquid() || respawn.cause() == HazardType.HOLE)) {
            player.body.setHeight(hazard.holdSpace());
        }
        player.play(Animation.DROP);
        enter(RespawnState.Phase.ANIMATION);
    }

    /** Runs under a hold too: a lone player's respawn is one. */
    public void tick() {
        RespawnState.Phase phase = respawn.phase;
        if (phase == null) {
            safeSpots.remember();
            forgetHazardsLeft();
            return;
        }
        respawn.elapsed++;
        boolean isSwallowed = phase == RespawnState.Phase.ANIMATION && pull();
        if (++respawn.ticks >= respawn.length(phase) || isSwallowed) {
            switch (phase) {
                case ANIMATION -> endAnimation();
                case FADE_OUT -> {
                    placePlayer();
                    enter(RespawnState.Phase.FADE_IN);
                }
                case FADE_IN -> {
                    respawn.phase = null;
                    respawn.endedAt = world.age;
                }
            }
        }
    }

    private void endAnimation() {
        if (respawn.isAlone) {
            enter(RespawnState.Phase.FADE_OUT);
            return;
        }
        respawn.streak = 0;
        sendEntitiesHome();
        Bubbles.begin(world, who, null);
    }

    private String sound(HazardType cause) {
        return switch (cause) {
            case SPIKES, WALKABLE_SPIKE, TEMP_FIRE -> "hurt";
            case SAND_FUNNEL -> "sand";
            case WATER -> "splash";
            case HONEY -> "honey";
            case HOLE -> world.level.sandPit() ? "sand" : "fall";
        };
    }

    private void enter(RespawnState.Phase phase) {
        respawn.phase = phase;
        respawn.ticks = 0;
    }

    /** Draws the player toward the middle of a funnel, through anything. Says whether they are there. */
    private boolean pull() {
        Hazard funnel = respawn.hazard;
        if (funnel == null || respawn.cause() != HazardType.SAND_FUNNEL) {
            return false;
        }
        double distance = funnel.centerPoint(toCentre).sub(player.position()).length();
        if (distance > SWALLOWED) {
            toCentre.mul(PULL / distance);
            player.body.shift(toCentre.x, toCentre.y, toCentre.z);
        }
        return distance - PULL <= SWALLOWED;
    }

    private void placePlayer() {
        boolean failsafe = respawn.streak >= FAILSAFE;
        Body body = player.body;
        body.place(failsafe ? safeSpots.entrance() : safeSpots.choose());
        body.grounded = world.terrain.highestUnder(body.box) == body.position().y();
        if (player.death == null) {
            player.play(Animation.IDLE);
        }
        if (player == world.party.get(0)) {
            FollowerPlacement.regroup(world);
        }
        if (failsafe) {
            respawn.streak = 0;
        }
        respawn.safeSpot.set(body.position());
        respawn.inside.clear();
        for (Hazard hazard : world.hazards) {
            if (isInside(hazard)) {
                respawn.inside.add(hazard);
            }
        }
        resetSurroundings();
        world.emit(EventType.RESPAWN, player).failsafe = failsafe;
    }

    private void sendEntitiesHome() {
        Hazard hazard = respawn.hazard;
        for (String id : hazard == null ? List.<String>of() : hazard.spec.respawnEntities()) {
            Entity entity = world.entities.find(id);
            if (entity != null && !entity.isPlayer() && !isUsedByFriend(entity)) {
                LostEntityReturn.sendHome(world, entity);
            }
        }
    }

    private boolean isUsedByFriend(Entity entity) {
        for (Player other : world.players) {
            if (other != who && (other.entity.body.carrier == entity || other.entity.links.held == entity)) {
                return true;
            }
        }
        return false;
    }

    private void resetSurroundings() {
        sendEntitiesHome();
        for (Entity entity : world.entities.all()) {
            if (entity.isIceBlock() && entity.position().distance(player.position()) <= THAW_RANGE) {
                if (entity.isFrozen()) {
                    Freezing.thaw(world, entity);
                } else {
                    Freezing.shatter(world, entity, KillTrigger.SUICIDE);
                }
            }
        }
        world.cameraHolder = null;
    }

    private void forgetHazardsLeft() {
        for (int i = respawn.inside.size() - 1; i >= 0; i--) {
            if (!isInside(respawn.inside.get(i))) {
                respawn.inside.remove(i);
            }
        }
    }

    private boolean isInside(Hazard hazard) {
        return world.isActive(hazard) && hazard.box.overlaps(player.body.box);
    }
}
