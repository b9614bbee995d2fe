package orbfall.core.world;

import java.util.ArrayList;
import java.util.List;
import orbfall.core.level.Placement;
import orbfall.core.level.Terrain;
import orbfall.core.math.Box;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;

/** One of those who play: their body in the room, their input and tools, and their way back from a hazard. */
public final class Player {
    /** The number of seats. */
    public static final int MOST = 4;

    /** Each seat's id. */
    public static final List<String> IDS = List.of(Placement.PLAYER_ID, "player2", "player3", "player4");

    /** How far apart two players can be along each axis, in tiles. The camera draws back far enough to show that. */
    public static final Vector3dc SPREAD = new Vector3d(18, 7, 12);

    /** How long a friend must stand by a fallen player. */
    public static final int REVIVE_TICKS = 90;

    /** From 0. It picks the player's input, id and hat. */
    @Derived
    public final int seat;

    /** The seat's id. It is the entity's too, unless the level has given that to something else. */
    @Derived
    public final String id;

    /** Stays here after being killed, until the room restarts. */
    @Derived
    public final Entity entity;

    public final ControlState controls = new ControlState();
    public final RespawnState respawn = new RespawnState();

    /** The coins that the magnet has set flying to this player. */
    public final List<Entity> drawnCoins = new ArrayList<>();

    /** The way that enemies take to this player. */
    public final DistanceMap route;

    /** How long this player has been floating to a friend, from 1; otherwise 0. */
    public int floatTicks;

    /** The friend to float to, if it matters which. */
    public @Nullable Entity floatGoal;

    /** Trails about a second behind this player while there are several, to tell who is getting somewhere. */
    public final Vector3d trail = new Vector3d();

    /** How long Use has been held to ask for a float. */
    public int askTicks;

    /** How long a friend has stood by while this player is down. */
    public int reviveTicks;

    Player(int seat, Entity entity, Terrain terrain) {
        this.seat = seat;
        this.entity = entity;
        id = IDS.get(seat);
        entity.player = this;
        respawn.safeSpot.set(entity.start);
        trail.set(entity.start);
        route = new DistanceMap(terrain);
    }

    /** Whether this player has no hearts left. */
    public boolean isDown() {
        return !entity.isAlive();
    }

    /** Alive, and on their own feet: not in a hazard, a bubble or a friend's arms. */
    public boolean isUp() {
        return entity.isAlive() && !isAway() && !isCarried();
    }

    /** Whether a hazard has this player, who has yet to get control back or begin to float. */
    public boolean isRespawning() {
        return respawn.phase != null;
    }

    public boolean isFloating() {
        return floatTicks > 0;
    }

    /** Whether play goes on without this player, whom nothing can touch meanwhile. */
    public boolean isAway() {
        return isFloating() || (isRespawning() && !respawn.isAlone);
    }

    /** Whether this player is in play and touches a box. The dying count unless {@code mustLive}, and a corpse never does. */
    public boolean isIn(Box box, boolean mustLive) {
        return !isAway() && (mustLive ? entity.isAlive() : !entity.isCorpse()) && box.overlaps(entity.body.box);
    }

    public boolean isCarried() {
        Entity host = entity.links.host;
        return host != null && host.links.held == entity;
    }

    /** Whether what this player has overhead is a living friend. */
    public boolean carriesFriend() {
        Entity held = entity.links.held;
        return held != null && held.isPlayer() && held.isAlive();
    }

    void walk(StateWalk walk) {
        controls.walk(walk);
        respawn.walk(walk);
        walk.entities(drawnCoins);
        route.walk(walk);
        floatTicks = walk.integer(floatTicks);
        floatGoal = walk.entity(floatGoal);
        walk.vector(trail);
        askTicks = walk.integer(askTicks);
        reviveTicks = walk.integer(reviveTicks);
    }
}
