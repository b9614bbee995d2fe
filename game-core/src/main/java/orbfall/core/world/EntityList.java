package orbfall.core.world;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import orbfall.core.math.Lists;
import orbfall.core.model.FixtureSpec;
import orbfall.core.model.ItemMode;
import orbfall.core.model.LifetimeSpec;
import orbfall.core.model.Loot;
import orbfall.core.model.Model;
import org.jspecify.annotations.Nullable;

/** The entities of a room. The list changes only as a tick settles, so rules can loop over it by index. */
public final class EntityList {
    /** Spawned, and waiting to be admitted. */
    @Derived
    public final WorkQueue<Entity> arriving = new WorkQueue<>();

    /** Newly dead, and waiting for whatever follows from that. */
    @Derived
    public final WorkQueue<Entity> fallen = new WorkQueue<>();

    /** Killed, and waiting for their last script. */
    @Derived
    public final WorkQueue<Entity> leaving = new WorkQueue<>();

    // Those of the entities that a rule has to itself, so that it need not walk a whole crowd to find them.
    @Derived
    public final List<Entity> machinery = new ArrayList<>();

    @Derived
    public final List<Entity> bombs = new ArrayList<>();

    @Derived
    public final List<Entity> boomerangs = new ArrayList<>();

    @Derived
    public final List<Entity> orbs = new ArrayList<>();

    /** Those that a script is moving. */
    public final List<Entity> gliding = new ArrayList<>();

    /** Whether a script has put one somewhere else since the tick last settled. */
    @Derived
    public boolean hasJumped;

    /** The highest {@link Entity#struckMark}. It is kept with the entities, as the rules are made anew at a join. */
    @Derived
    public int lastStruckMark;

    /** Orbs that are out of the room until the player comes near. */
    public final List<Entity> dormant = new ArrayList<>();

    @Derived
    private final Map<String, Entity> dormantById = new LinkedHashMap<>();

    private final List<Entity> entities = new ArrayList<>();

    /** Everything from its spawn to its kill. */
    @Derived
    private final Map<String, Entity> byId = new LinkedHashMap<>();

    public int size() {
        return entities.size();
    }

    public Entity get(int index) {
        return entities.get(index);
    }

    /** For code outside the tick: an iterator allocates. */
    public List<Entity> all() {
        return Collections.unmodifiableList(entities);
    }

    /** Finds an entity, even one that is still arriving, but never one that has been killed. */
    public @Nullable Entity find(String id) {
        return byId.get(id);
    }

    public @Nullable Entity findDormant(String id) {
        return dormantById.get(id);
    }

    /** How many have been spawned and not killed, dormant orbs included. */
    public int population() {
        return byId.size() + dormant.size();
    }

    public void expect(Entity entity) {
        arriving.add(entity);
        byId.put(entity.id, entity);
    }

    /** Players go first, so that a tick that runs out of budget has served them. */
    public void admit(Entity entity) {
        int index = entity.isPlayer() ? 0 : entities.size();
        while (index < entities.size() && entities.get(index).isPlayer()) {
            index++;
        }
        entities.add(index, entity);
        sort(entity);
    }

    private void sort(Entity entity) {
        Model model = entity.model;
        if (!model.is(FixtureSpec.Role.NONE) || !model.path().points().isEmpty()) {
            machinery.add(entity);
        }
        if (model.is(ItemMode.BOMB)) {
            bombs.add(entity);
        }
        if (model.is(LifetimeSpec.Subtype.BOOMERANG)) {
            boomerangs.add(entity);
        }
        if (model.loot().orbId() != Loot.NO_ORB) {
            orbs.add(entity);
        }
    }

    public void dismiss(Entity entity) {
        leaving.add(entity);
        byId.remove(entity.id);
    }

    public void addDormant(Entity orb) {
        dormant.add(orb);
        dormantById.put(orb.id, orb);
    }

    public void removeDormant(int index) {
        dormantById.remove(dormant.remove(index).id);
    }

    public void removeKilled() {
        removeKilled(entities);
        for (int i = 0; i < entities.size(); i++) {
            removeKilled(entities.get(i).links.children);
        }
        removeKilled(machinery);
        removeKilled(bombs);
        removeKilled(boomerangs);
        removeKilled(orbs);
    }

    private static void removeKilled(List<Entity> entities) {
        Lists.keepIf(entities, entity -> !entity.isKilled());
    }

    /** The queues are empty between two ticks. */
    void walk(StateWalk walk) {
        walk.entities(entities);
        walk.entities(dormant);
        walk.entities(gliding);
        if (walk.restores()) {
            byId.clear();
            dormantById.clear();
            List.of(machinery, bombs, boomerangs, orbs).forEach(List::clear);
            for (Entity entity : entities) {
                byId.put(entity.id, entity);
                sort(entity);
            }
            dormant.forEach(orb -> dormantById.put(orb.id, orb));
        }
    }
}
