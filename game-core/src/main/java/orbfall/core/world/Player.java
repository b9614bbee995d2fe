package orbfall.core.world;

import java.util.ArrayList;
import java.util.List;
import orbfall.core.level.Terrain;

/** One of those who play: their body in the room, their input and tools, and their way back from a hazard. */
public final class Player {
    /** Stays here after being killed, until the room restarts. */
    @Derived
    public final Entity entity;

    public final ControlState controls = new ControlState();
    public final RespawnState respawn = new RespawnState();

    /** The coins that the magnet has set flying to this player. */
    public final List<Entity> drawnCoins = new ArrayList<>();

    /** The way that enemies take to this player. */
    public final DistanceMap route;

    Player(Entity entity, Terrain terrain) {
        this.entity = entity;
        entity.player = this;
        respawn.safeSpot.set(entity.start);
        route = new DistanceMap(terrain);
    }

    /** From the finishing blow until the life is taken. */
    public boolean isDying() {
        return entity.death != null && !entity.isKilled();
    }

    /** Whether a hazard has this player, who has yet to get control back. */
    public boolean isRespawning() {
        return respawn.phase != null;
    }

    void walk(StateWalk walk) {
        controls.walk(walk);
        respawn.walk(walk);
        walk.entities(drawnCoins);
        route.walk(walk);
    }
}
