package orbfall.core.coop;

import orbfall.core.death.Revival;
import orbfall.core.event.EventType;
import orbfall.core.hazard.GroundSafety;
import orbfall.core.lifecycle.Bubbles;
import orbfall.core.lifecycle.DeathStates;
import orbfall.core.lifecycle.Lifecycle;
import orbfall.core.physics.Attachments;
import orbfall.core.world.Body;
import orbfall.core.world.Entity;
import orbfall.core.world.Player;
import orbfall.core.world.PlayerList;
import orbfall.core.world.World;
import org.joml.Vector3d;

/** Brings players into a room, and takes them out. The room's rules must be made anew after a join or a leave. */
public final class Roster {
    /** How far over a friend a newcomer appears, in tiles. */
    private static final double ARRIVAL_HEIGHT = 3;

    private Roster() {}

    /** Moves the players apart, who all begin on the level's start. Call once the room is filled. */
    public static void lineUp(World world) {
        for (int i = 1; i < world.players.size(); i++) {
            standBeside(world, world.players.get(i), world.firstPlayer());
        }
    }

    public static void join(World world, int seat) {
        Player friend = world.players.leader();
        // A life that is being lost cannot be saved by joining.
        int health = world.players.areAllDown() ? 0 : world.players.healthOnLeaving[seat];
        Player player = world.addPlayer(seat);
        Entity entity = player.entity;
        player.respawn.safeSpot.set(friend.respawn.safeSpot);
        standBeside(world, player, friend);
        world.emit(EventType.JOIN, entity).player = player.id;
        Lifecycle.enter(world, player);
        if (health == 0) {
            DeathStates.knockOut(world, entity);
        } else if (health != PlayerList.NEVER_LEFT) {
            entity.vitals.health = health;
        }
        if (world.age > 0) {
            entity.body.place(new Vector3d(entity.position()).add(0, ARRIVAL_HEIGHT, 0));
            Bubbles.begin(world, player, friend);
        }
    }

    /** Call only while someone else plays. */
    public static void leave(World world, Player player) {
        Entity entity = player.entity;
        world.emit(EventType.LEAVE, entity).player = player.id;
        world.players.healthOnLeaving[player.seat] = entity.vitals.health;
        boolean wasLastAlive = !player.isDown() && !world.players.hasLivingFriend(player);
        if (entity.links.held != null) {
            Attachments.detach(entity.links.held);
        }
        for (Entity coin : player.drawnCoins) {
            coin.body.ghost = false;
        }
        world.players.remove(player);
        Lifecycle.removeSilently(world, entity);
        world.setPartyLeader(world.players.leader().entity);
        if (wasLastAlive) {
            // Leaving costs those who stay no life.
            Revival.revive(world, world.firstPlayer().entity, 1);
        }
    }

    private static void standBeside(World world, Player player, Player friend) {
        StandingSpots spots = new StandingSpots(new GroundSafety(world, world.openTiles));
        Body body = player.entity.body;
        body.place(spots.beside(friend.entity.position(), player.seat, new Vector3d()));
        body.grounded = world.terrain.highestUnder(body.box) == body.position().y();
        world.entities.hasJumped = true;
    }
}
