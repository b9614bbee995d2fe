package orbfall.core.bot;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.Map;
import orbfall.core.world.Entity;
import orbfall.core.world.World;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** Where a bot believes others to be: where they were a moment ago. */
final class Perception {
    private final int lag;
    private final Map<String, Deque<Vector3dc>> sightings = new LinkedHashMap<>();

    Perception(int lag) {
        this.lag = lag;
    }

    /** Call once a tick. */
    void look(World world) {
        if (lag == 0) {
            return;
        }
        for (Entity entity : world.entities.all()) {
            Deque<Vector3dc> trail = sightings.computeIfAbsent(entity.id, id -> new ArrayDeque<>());
            trail.addLast(new Vector3d(entity.position()));
            if (trail.size() > lag + 1) {
                trail.removeFirst();
            }
        }
    }

    Vector3dc see(Entity entity) {
        Deque<Vector3dc> trail = sightings.get(entity.id);
        return trail == null ? entity.position() : trail.getFirst();
    }
}
