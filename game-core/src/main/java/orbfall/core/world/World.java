package orbfall.core.world;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import orbfall.core.event.Event;
import orbfall.core.event.EventType;
import orbfall.core.event.Events;
import orbfall.core.level.HazardSpec;
import orbfall.core.level.Level;
import orbfall.core.level.Placement;
import orbfall.core.level.Terrain;
import orbfall.core.math.Grid;
import orbfall.core.math.Hasher;
import orbfall.core.math.Rng;
import orbfall.core.model.Catalog;
import org.jspecify.annotations.Nullable;

/** One visit to one room. */
public final class World {
    private static final int BODY_CELL = 2;

    /** A hazard can cover a whole room, so its grid has about this many cells a side however large the room is. */
    private static final int HAZARD_CELLS = 24;

    public final Level level;
    public final Terrain terrain;
    public final Run run;
    public final Rng random;
    private final Events events;

    public final Roster entities = new Roster();
    public final List<Hazard> hazards = new ArrayList<>();

    /** Stays here after being killed, until the room restarts. */
    public final Entity player;

    public final Hands hands = new Hands();
    public final Respawn respawn = new Respawn();

    // Who is where. Physics refills the first two whenever bodies have moved, come or gone.
    public final Grid<Entity> bodyGrid;
    public final Grid<Entity> solidGrid;
    public final Grid<Hazard> hazardGrid;

    /** The ids of the placed pickups that the player has reached. */
    public final Set<String> taken = new LinkedHashSet<>();

    /** Ticks that have run here under no hold. Timers count in these, so a hold stops them all. */
    public int age;

    /** Ticks since the player was killed. */
    public int mourning;

    public boolean finished;

    public World(Level level, Run run, Events events) {
        this.level = level;
        this.run = run;
        this.events = events;
        terrain = level.terrain();
        random = new Rng(((long) run.seed << 32) + run.tick);
        player = new Entity(Placement.PLAYER_ID, level.catalog().get(Catalog.PLAYER), level.start(), 0);
        respawn.safeSpot.set(level.start());
        bodyGrid = new Grid<>(terrain.width, terrain.depth, BODY_CELL);
        solidGrid = new Grid<>(terrain.width, terrain.depth, BODY_CELL);
        int hazardCell = Math.max(BODY_CELL, Math.max(terrain.width, terrain.depth) / HAZARD_CELLS);
        hazardGrid = new Grid<>(terrain.width, terrain.depth, hazardCell);
        for (HazardSpec spec : level.hazards()) {
            Hazard hazard = new Hazard(spec);
            hazards.add(hazard);
            hazardGrid.add(hazard, hazard.box);
        }
    }

    public @Nullable Hold hold() {
        return respawn.phase == null ? null : Hold.MINIPAUSE;
    }

    /** States a fact, and returns it for the caller to fill in. */
    public Event emit(EventType type) {
        return events.add(type, run.tick);
    }

    public Event emit(EventType type, Entity entity) {
        Event event = emit(type);
        event.entity = entity.id;
        event.look = entity.model.look();
        event.at.set(entity.position());
        return event;
    }

    /** Equal for two games exactly when they have played out alike. */
    public String hash() {
        Hasher hasher = new Hasher();
        hasher.add(level.id()).add(age).add(mourning).add(finished).add(random.state());
        run.hash(hasher);
        hands.hash(hasher);
        respawn.hash(hasher);
        for (Entity entity : entities.all()) {
            entity.hash(hasher);
        }
        return hasher.toHex();
    }
}
