package orbfall.core.lifecycle;

import orbfall.core.event.EventType;
import orbfall.core.level.Level;
import orbfall.core.level.Placement;
import orbfall.core.model.KillTrigger;
import orbfall.core.model.Loadout;
import orbfall.core.model.Model;
import orbfall.core.world.Body;
import orbfall.core.world.Entity;
import orbfall.core.world.Player;
import orbfall.core.world.World;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;

/** Spawning and killing. Both only mark the entity; the roster changes as the tick settles. */
public final class Lifecycle {
    private Lifecycle() {}

    /** Queues the party and all that the level places. */
    public static void populate(World world) {
        world.players.forEach(player -> enter(world, player));
        Entity leader = world.firstPlayer().entity;
        joinParty(world, leader);
        world.run.followers.forEach(name -> enlist(world, name, leader.position()));
        for (Placement placement : world.level.entities()) {
            Entity entity = placed(world, placement);
            if (world.isOutOfRange(entity)) {
                world.entities.addDormant(entity);
            } else {
                arrive(world, entity);
            }
        }
    }

    /** Queues a player, with all their hearts. */
    public static void enter(World world, Player player) {
        arrive(world, player.entity);
        player.entity.placed = true;
        player.entity.vitals.health = world.gifts.fullHealth();
    }

    /** Gives the run an outfit. A follower that is new to it joins the party from a place. */
    public static void equip(World world, Loadout loadout, Vector3dc at) {
        world.budget.spend(loadout.followers().size()
                + loadout.tools().size()
                + loadout.gifts().size());
        for (String name : loadout.followers()) {
            if (world.run.followers.add(name)) {
                enlist(world, name, at);
            }
        }
        loadout.gifts().forEach(world.gifts::grant);
        world.run.equip(loadout);
    }

    /** Brings in something that the level places later, as in a wave. The level was held to the limit as it was read. */
    public static Entity place(World world, Placement placement) {
        return arrive(world, placed(world, placement));
    }

    /** Returns null if the room can take no more. An id that is empty, or in use, is made up. */
    public static @Nullable Entity spawn(World world, String id, Model model, Vector3dc at) {
        if (world.progress.unloading) {
            return null;
        }
        if (world.entities.population() >= Level.MOST_ENTITIES) {
            world.complain("the limit of " + Level.MOST_ENTITIES + " live entities was reached; the excess is dropped");
            return null;
        }
        return arrive(world, new Entity(freeId(world, id), model, at, world.age));
    }

    /**
     * Kills an entity. The first trigger stands. Unless the room is unloading, a player's kill costs a life and ends
     * all the players, or only knocks them out while a friend lives.
     */
    public static void kill(World world, Entity entity, KillTrigger trigger) {
        if (entity.isKilled()) {
            return;
        }
        Player player = trigger == KillTrigger.ALL ? null : entity.player;
        if (player != null && world.players.hasLivingFriend(player)) {
            DeathStates.knockOut(world, entity);
            return;
        }
        entity.killedBy = trigger;
        world.entities.dismiss(entity);
        world.emit(EventType.KILLED, entity).trigger = trigger;
        if (player != null && !world.progress.isLifeLost) {
            takeLife(world);
        }
    }

    private static void takeLife(World world) {
        world.progress.isLifeLost = true;
        boolean isGameOver = --world.run.lives == 0;
        for (Player player : world.players) {
            kill(world, player.entity, isGameOver ? KillTrigger.LEVEL_GAME_OVER : KillTrigger.PLAYER_DEATH);
        }
        if (isGameOver) {
            world.party.forEach(member -> kill(world, member, KillTrigger.LEVEL_GAME_OVER));
        }
    }

    /** Takes an entity out of the room with no kill: no event and no script. */
    public static void removeSilently(World world, Entity entity) {
        if (!entity.isKilled()) {
            entity.killedBy = KillTrigger.NONE;
            world.entities.dismiss(entity);
        }
    }

    /** Takes an orb out of the room until a player comes near. */
    public static void despawn(World world, Entity orb) {
        removeSilently(world, orb);
        world.entities.addDormant(orb);
    }

    /** Spawns afresh an orb that was dormant. */
    public static void wake(World world, Entity orb) {
        arrive(world, new Entity(freeId(world, orb.id), orb.model, orb.position(), world.age)).placed = orb.placed;
    }

    /** Kills a player at the end of dying. */
    public static void loseLife(World world, Entity player) {
        kill(world, player, world.run.lives > 1 ? KillTrigger.PLAYER_DEATH : KillTrigger.LEVEL_GAME_OVER);
    }

    /** Kills everything, as the room unloads. */
    public static void killAll(World world) {
        world.progress.unloading = true;
        for (Entity entity : world.entities.all()) {
            kill(world, entity, KillTrigger.ALL);
        }
    }

    private static void enlist(World world, String model, Vector3dc at) {
        Entity follower = spawn(world, "", world.model(model), at);
        if (follower != null) {
            joinParty(world, follower);
        }
    }

    private static void joinParty(World world, Entity member) {
        member.partyIndex = world.party.size();
        world.party.add(member);
    }

    private static String freeId(World world, String wanted) {
        return !wanted.isEmpty() && world.entities.find(wanted) == null ? wanted : world.run.newId();
    }

    private static Entity placed(World world, Placement placement) {
        Entity entity = new Entity(freeId(world, placement.id()), placement.model(), placement.at(), world.age);
        entity.placed = true;
        entity.body.face(placement.facing().x, placement.facing().z);
        return entity;
    }

    private static Entity arrive(World world, Entity entity) {
        entity.vitals.health = entity.model.health().healthAt(world.run.orbs.size());
        Phases.resume(world, entity);
        Body body = entity.body;
        if (entity.model.lifetime().dropIn() > 0) {
            body.place(new Vector3d(entity.start).add(0, entity.model.lifetime().dropIn(), 0));
            body.droppingIn = true;
        }
        // Standing from the first moment, so that a blow before its first tick finds it on the ground.
        body.grounded = world.terrain.highestUnder(body.box) == body.position().y();
        world.entities.expect(entity);
        world.emit(EventType.SPAWNED, entity).model = entity.model.name();
        return entity;
    }
}
