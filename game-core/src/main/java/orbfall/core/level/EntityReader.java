package orbfall.core.level;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import orbfall.core.json.Field;
import orbfall.core.json.Json;
import orbfall.core.model.ActionReader;
import orbfall.core.model.Catalog;
import orbfall.core.model.Kind;
import orbfall.core.model.Model;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;

/** Reads a level's models and placements, and keeps their ids for the parts that refer to them. */
final class EntityReader {
    final Catalog catalog;
    final ActionReader actions;
    final IdRegistry ids = new IdRegistry("entity");

    private final Terrain terrain;

    private final Map<String, Model> modelsById = new LinkedHashMap<>();

    EntityReader(Field root, Catalog builtIn, Terrain terrain) {
        this.terrain = terrain;
        catalog = builtIn.with(LevelReader.MODELS.in(root), idsAhead(root));
        actions = ActionReader.ofRoom(catalog.names);
    }

    /** Scripts may name entities that the file places later. This only peeks: errors are found in the real reading. */
    private static Set<String> idsAhead(Field root) {
        List<Json> placements =
                new ArrayList<>(root.json().member(LevelReader.ENTITIES.name).items());
        for (Json wave : root.json().member(LevelReader.WAVES.name).items()) {
            placements.addAll(wave.member(Wave.ENTITIES.name).items());
        }
        if (placements.size() > Level.MOST_ENTITIES) {
            throw LevelReader.ENTITIES
                    .in(root)
                    .fatal(placements.size() + " entities are more than the limit of " + Level.MOST_ENTITIES);
        }
        Set<String> ids = new LinkedHashSet<>(List.of(Placement.PLAYER_ID));
        for (Json placement : placements) {
            Json id = placement.member(Placement.ID.name);
            if (id.type == Json.Type.TEXT) {
                ids.add(id.text);
            }
        }
        return ids;
    }

    Placement placement(Field field) {
        Placement placement = Placement.read(field, ids, catalog);
        Vector3dc at = placement.at();
        double ground = terrain.topAt(at.x(), at.z());
        if (at.y() < ground && !placement.model().body().fixed()) {
            field.get(Placement.AT.name).warn(LevelReader.buried(ground) + " It will be lifted out.");
        }
        modelsById.put(placement.id(), placement.model());
        return placement;
    }

    Placement waveMember(Field field) {
        Placement placement = placement(field);
        warnIfItLingers(field, placement.model(), "wave");
        return placement;
    }

    /** Whether an entity is placed with this id, or a script which has been read gives it. */
    boolean knows(String id) {
        return ids.has(id) || catalog.names.spawned().contains(id);
    }

    /** Reads the id of an entity that is placed, or that a script which has been read spawns. */
    String referToAny(Field field) {
        return catalog.names.spawned().contains(field.text("")) ? field.text("") : ids.refer(field);
    }

    /** Reads the id of an entity whose defeat a trigger waits for. */
    String awaited(Field field) {
        return awaited(field, "trigger");
    }

    /** The same, for whatever {@code what} names. */
    String awaited(Field field, String what) {
        String id = ids.refer(field);
        warnIfItLingers(field, modelsById.get(id), what);
        return id;
    }

    /** {@code what} is the wave or trigger that waits for it, and would wait for ever if it lay dead but in play. */
    static void warnIfItLingers(Field field, @Nullable Model model, String what) {
        String cause = model == null || model.kind() != Kind.ENEMY
                ? null
                : model.health().deathThatLingers();
        if (cause != null) {
            field.warn("this enemy can lock its " + what + ": its " + cause + ", so it could stay down but in play");
        }
    }
}
