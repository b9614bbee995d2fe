package orbfall.core.world;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The entities of a room. The list changes only as a tick settles, so rules can walk it by index. */
public final class Roster {
    /** Spawned, and waiting to be admitted. */
    public final List<Entity> arriving = new ArrayList<>();

    /** Newly dead, and waiting for whatever follows from that. */
    public final List<Entity> fallen = new ArrayList<>();

    /** Killed, and waiting to be removed. */
    public final List<Entity> leaving = new ArrayList<>();

    private final List<Entity> entities = new ArrayList<>();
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

    /** Finds an entity, even one that is still arriving. */
    public @Nullable Entity find(String id) {
        return byId.get(id);
    }

    public boolean isSettled() {
        return arriving.isEmpty() && fallen.isEmpty() && leaving.isEmpty();
    }

    public void expect(Entity entity) {
        arriving.add(entity);
        byId.put(entity.id, entity);
    }

    public void admitArriving() {
        entities.addAll(arriving);
        arriving.clear();
    }

    public void removeLeaving() {
        if (leaving.isEmpty()) {
            return;
        }
        for (Entity entity : leaving) {
            byId.remove(entity.id);
        }
        leaving.clear();
        // One pass that keeps the order: removing them one by one is quadratic when a room unloads.
        int kept = 0;
        for (int i = 0; i < entities.size(); i++) {
            if (!entities.get(i).isKilled()) {
                entities.set(kept++, entities.get(i));
            }
        }
        while (entities.size() > kept) {
            entities.remove(entities.size() - 1);
        }
    }
}
