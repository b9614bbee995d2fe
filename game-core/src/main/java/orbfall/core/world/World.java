package orbfall.core.world;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import orbfall.core.event.Event;
import orbfall.core.event.EventType;
import orbfall.core.event.Events;
import orbfall.core.json.TextProperty;
import orbfall.core.level.Level;
import orbfall.core.level.Placement;
import orbfall.core.level.Terrain;
import orbfall.core.math.Grid;
import orbfall.core.math.Rng;
import orbfall.core.math.WorkBudget;
import orbfall.core.model.Action;
import orbfall.core.model.ArenaAction;
import orbfall.core.model.AttackType;
import orbfall.core.model.Behaviour;
import orbfall.core.model.HazardSpec;
import orbfall.core.model.HazardType;
import orbfall.core.model.Hold;
import orbfall.core.model.ItemMode;
import orbfall.core.model.Kind;
import orbfall.core.model.Loot;
import orbfall.core.model.Model;
import orbfall.core.model.Roles;
import orbfall.core.model.Story;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;

/** One visit to one room. */
public final class World {
    /** The side of a cell in a grid of bodies, in tiles. */
    public static final int BODY_CELL = 2;

    /** Weapons and the dead are few, and are looked for from afar. */
    private static final int WIDE_CELL = 8;

    /** A room with a hole leaves falling to its holes. */
    private static final double FALL_LIMIT_WITH_HOLES = -150;

    /** A script can make up a new wrong name on every tick. */
    private static final int MOST_COMPLAINTS = 200;

    public final Level level;

    /** The level's, with {@link #reshapes} laid over it. */
    @Derived
    public final Terrain terrain;

    /** Each at most once, in the order in which they were last laid. */
    private final List<ArenaAction.Reshape> reshapes = new ArrayList<>();

    /** Goes up when the terrain, the hazards or the placed scenery may have changed, which the picture builds only once. */
    @Derived
    public int landRevision;

    /** How many times a snapshot has been put back into it. */
    @Derived
    public int restores;

    /** That of its last snapshot, which says how large the next will be. */
    @Derived
    StateTape lastTape = new StateTape();

    public final Run run;
    public final Rng random;

    @Derived
    public final GiftEffects gifts = new GiftEffects(this);

    @Derived
    private final Events events;

    @Derived
    public final WorkBudget budget = new WorkBudget();

    public final EntityList entities = new EntityList();
    public final HazardList hazards;

    public final PlayerList players;

    /** The leading player, and then the followers, each of whom walks behind the one before. */
    public final List<Entity> party = new ArrayList<>();

    public final RoomProgress progress;

    public final Dialogue dialogue = new Dialogue();
    public final Staging staging;
    public final ScriptQueues scripts = new ScriptQueues();
    public final OpenTiles openTiles;

    /** The way to whatever other than a player an enemy last made for. */
    public final DistanceMap otherRoute;

    // Who is where. Physics refills these whenever bodies have moved, come or gone.
    public final Grid<Entity> bodyGrid;
    public final Grid<Entity> solidGrid;
    public final Grid<Entity> weaponGrid;
    public final Grid<Entity> deadGrid;

    /** The errors that have been emitted. Some tell of the browser or its storage. */
    @Unhashed
    private final Set<String> complaints = new LinkedHashSet<>();

    /** For each entity that a wave brings, by its id, the index of that wave. */
    @Derived
    private final Map<String, Integer> waveOf = new LinkedHashMap<>();

    /** For each flag, how many plates and timed switches are holding it set. */
    public final Map<String, Integer> flagHolders = new LinkedHashMap<>();

    /** A script's or a host's. */
    public @Nullable Hold imposedHold;

    public int holdTicksLeft;

    /** The screw platform that the camera is to keep in view. No rule depends on it. */
    public @Nullable Entity cameraHolder;

    /** Ticks that have run here under no hold. Timers count in these, so a hold stops them all. */
    public int age;

    /** A room for one player. */
    public World(Level level, Run run, Events events) {
        this(level, run, events, List.of(0));
    }

    public World(Level level, Run run, Events events, List<Integer> seats) {
        this.level = level;
        this.run = run;
        this.events = events;
        terrain = new Terrain(level.terrain());
        staging = new Staging(level.theme());
        random = new Rng(((long) run.seed << 32) + run.tick);
        players = new PlayerList(level, terrain);
        seats.forEach(this::addPlayer);
        openTiles = new OpenTiles(terrain);
        otherRoute = new DistanceMap(terrain);
        bodyGrid = new Grid<>(terrain.width, terrain.depth, BODY_CELL, budget);
        solidGrid = new Grid<>(terrain.width, terrain.depth, BODY_CELL, budget);
        weaponGrid = new Grid<>(terrain.width, terrain.depth, WIDE_CELL, budget);
        deadGrid = new Grid<>(terrain.width, terrain.depth, WIDE_CELL, budget);
        hazards = new HazardList(terrain, budget);
        progress = new RoomProgress(level);
        level.hazards().forEach(this::addHazard);
        for (int wave = 0; wave < level.waves().size(); wave++) {
            for (Placement placement : level.waves().get(wave).entities()) {
                waveOf.put(placement.id(), wave);
            }
        }
    }

    /** Seats a player, whose entity gets a made-up id if the level has a use for the seat's. */
    public Player addPlayer(int seat) {
        String id = Player.IDS.get(seat);
        boolean isInUse = entities.find(id) != null
                || (seat > 0 && level.catalog().names.entities().contains(id));
        return players.add(seat, isInUse ? run.newId() : id);
    }

    /** The one in the lowest seat. */
    public Player firstPlayer() {
        return players.get(0);
    }

    /** Has the followers walk behind another player. */
    public void setPartyLeader(Entity player) {
        party.get(0).partyIndex = -1;
        party.set(0, player);
        player.partyIndex = 0;
    }

    /** Returns null if the room can take no more. An id that is empty, or in use, is made up. */
    public @Nullable Hazard addHazard(HazardSpec spec) {
        if (hazards.size() == Level.MOST_HAZARDS) {
            complain("the limit of " + Level.MOST_HAZARDS + " hazards was reached; the excess is dropped");
            return null;
        }
        landRevision++;
        return hazards.place(spec);
    }

    @SuppressWarnings("ReferenceEquality") // Two patches may be equal.
    public void reshape(ArenaAction.Reshape patch) {
        // Laying a patch again covers all that it laid before.
        reshapes.removeIf(earlier -> earlier == patch);
        reshapes.add(patch);
        budget.spend(reshapes.size() + terrain.reshape(patch));
        openTiles.verdicts.clear();
        landRevision++;
    }

    public int reshapeCount() {
        return reshapes.size();
    }

    /** Call when a script moves, changes or kills an entity, which then no longer lies as the level placed it. */
    public void markChanged(Entity entity) {
        if (entity.placed && !entity.handled && entity.model.is(ItemMode.SCENERY)) {
            entity.handled = true;
            landRevision++;
        }
    }

    public boolean isActive(Hazard hazard) {
        boolean areThorns = hazard.spec.type() == HazardType.WALKABLE_SPIKE;
        return hazard.lit && !(areThorns && players.any(player -> player.controls.shielding));
    }

    /** The height below which everything is lost. */
    public double fallLimit() {
        return hazards.hasHole() ? FALL_LIMIT_WITH_HOLES : level.fallLimit();
    }

    public @Nullable Hold hold() {
        if (imposedHold != null) {
            return imposedHold;
        } else if (players.any(player -> player.isRespawning() && player.respawn.isAlone) || progress.exit != null) {
            return Hold.MINIPAUSE;
        }
        return dialogue.open ? Hold.DIALOGUE : null;
    }

    /** Begins a hold, or with null ends one. With 0 ticks it lasts until it is ended, and no timed one cuts it short. */
    public void impose(@Nullable Hold hold, int ticks) {
        if (hold != null && ticks > 0 && imposedHold != null && holdTicksLeft == 0) {
            return;
        }
        imposedHold = hold;
        holdTicksLeft = ticks;
    }

    /** Whether any enemy is after a player. */
    public boolean isThreatened() {
        for (int i = 0; i < entities.size(); i++) {
            Entity entity = entities.get(i);
            if (entity.ai.alert
                    && entity.model.kind() == Kind.ENEMY
                    && entity.isAlive()
                    && entity.model.ai().behaviour() != Behaviour.NONE) {
                return true;
            }
        }
        return false;
    }

    public Model model(String name) {
        return level.catalog().get(name);
    }

    /** The model that has one of the {@link Roles}. */
    public Model model(TextProperty role) {
        return model(level.catalog().role(role));
    }

    public Story story() {
        return level.catalog().names.story();
    }

    /** Whether an entity is an orb, and too far from every player to be in the room. */
    public boolean isOutOfRange(Entity entity) {
        Loot loot = entity.model.loot();
        if (loot.orbId() == Loot.NO_ORB || !entity.model.is(ItemMode.PICKUP)) {
            return false;
        }
        Vector3dc at = entity.position();
        return at.distance(players.nearest(at).entity.position()) > loot.despawnDistance();
    }

    /** Finds an entity, even an orb that is out of range. */
    public @Nullable Entity findNearOrFar(String id) {
        Entity orb = entities.findDormant(id);
        return orb != null ? orb : entities.find(id);
    }

    /** The nearest party member before a follower that is still in play. */
    public Entity leaderOf(Entity follower) {
        for (int i = follower.partyIndex - 1; i > 0; i--) {
            budget.spend(WorkBudget.LOOKUP);
            if (party.get(i).isPresent()) {
                return party.get(i);
            }
        }
        return party.get(0);
    }

    /** Whether an entity belongs to a wave that has not come yet. */
    public boolean isStillToCome(String id) {
        return waveOf.getOrDefault(id, -1) >= progress.wavesCleared + (progress.wave == null ? 0 : 1);
    }

    /** Has a script run as the tick settles. */
    public void cue(List<Action> script, Entity owner) {
        if (!script.isEmpty()) {
            budget.spend(WorkBudget.LOOKUP);
            scripts.cued.add(script);
            scripts.cuedOwners.add(owner);
        }
    }

    /** Has an entity's {@code onHit} and its phases answer a blow as the tick settles. */
    public void noteBlow(Entity victim, @Nullable Entity attacker, AttackType type) {
        if (!victim.model.hooks().onHit().isEmpty()
                || victim.phase < victim.model.phases().size()) {
            scripts.blows.add(new Blow(victim, attacker, type));
        }
    }

    /**
     * Whether the tick can afford another piece of work. A rule asks before any whose cost the level decides, and leaves
     * it undone if not. The players are first in each phase, so are always served.
     */
    public boolean hasBudget() {
        if (budget.left() == 0) {
            complain(
                    "the limit of " + WorkBudget.PER_TICK + " steps of work a tick was reached; the excess is dropped");
        }
        return budget.left() > 0;
    }

    /** Emits an error, once in a visit however often its cause recurs. */
    public void complain(String message) {
        complainOf(message, message);
    }

    /** Emits an error, unless there has been one on that subject in this visit. */
    public void complainOf(String subject, String message) {
        if (complaints.size() < MOST_COMPLAINTS && complaints.add(subject)) {
            emit(EventType.ERROR).message = message;
        }
    }

    /** States a fact, and returns it for the caller to fill in. */
    public Event emit(EventType type) {
        budget.spend(type.isPublic ? WorkBudget.PUBLIC_EVENT : WorkBudget.CUE);
        return events.add(type, run.tick);
    }

    public Event emit(EventType type, Entity entity) {
        Event event = emit(type);
        event.entity = entity.id;
        event.look = entity.model.look();
        event.at.set(entity.position());
        return event;
    }

    /** Equal for two games that have played out alike, and all but surely different soon after they part. */
    public String hash() {
        return StateHash.of(this);
    }

    void walk(StateWalk walk) {
        walk.constant(level);
        // Players and hazards come first, as all else may refer to them.
        players.walkSeats(walk);
        hazards.walk(walk);
        walk.constants(reshapes);
        if (walk.restores()) {
            terrain.revertTo(level.terrain());
            reshapes.forEach(terrain::reshape);
            landRevision++;
        }
        players.walk(walk);
        run.walk(walk);
        entities.walk(walk);
        walk.entities(party);
        progress.walk(walk);
        dialogue.walk(walk);
        openTiles.walk(walk);
        otherRoute.walk(walk);
        staging.walk(walk);
        scripts.walk(walk);
        imposedHold = walk.optional(imposedHold);
        holdTicksLeft = walk.integer(holdTicksLeft);
        cameraHolder = walk.entity(cameraHolder);
        age = walk.integer(age);
        walk.random(random);
        walk.counts(flagHolders);
        for (Grid<Entity> grid : List.of(bodyGrid, solidGrid, weaponGrid, deadGrid)) {
            walk.grid(grid, walk::entity);
        }
        if (!walk.hashes()) {
            walk.constants(complaints);
        }
    }
}
