package orbfall.core.level;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import orbfall.core.json.Field;
import orbfall.core.json.Json;
import orbfall.core.math.Box;
import orbfall.core.model.ActionReader;
import orbfall.core.model.Catalog;
import orbfall.core.model.Kind;
import orbfall.core.model.Model;
import orbfall.core.model.NameUse;
import orbfall.core.model.ShapeReader;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;

/** Reads the parts of a level that name entities: its models, placements, waves and triggers. */
final class EntityReader {
    final Catalog catalog;
    final IdRegistry ids = new IdRegistry("entity");

    private final Terrain terrain;
    private final ActionReader actions;
    private final Map<String, Model> modelsById = new LinkedHashMap<>();

    EntityReader(Field root, Catalog builtIn, Terrain terrain) {
        this.terrain = terrain;
        catalog = builtIn.with(root.get("models"), idsAhead(root));
        actions = ActionReader.ofRoom(catalog.names);
    }

    /** Scripts may name entities that the file places later. This only peeks: errors are found in the real reading. */
    private static Set<String> idsAhead(Field root) {
        List<Json> placements = new ArrayList<>(root.json().member("entities").items());
        for (Json wave : root.json().member("waves").items()) {
            placements.addAll(wave.member("entities").items());
        }
        if (placements.size() > Level.MOST_ENTITIES) {
            throw root.get("entities")
                    .fatal(placements.size() + " entities are more than the limit of " + Level.MOST_ENTITIES);
        }
        Set<String> ids = new LinkedHashSet<>(List.of(Placement.PLAYER_ID));
        for (Json placement : placements) {
            if (placement.member("id").type == Json.Type.TEXT) {
                ids.add(placement.member("id").text);
            }
        }
        return ids;
    }

    Placement placement(Field field) {
        Placement placement = Placement.read(field, ids, catalog);
        Vector3dc at = placement.at();
        double ground = terrain.topAt(at.x(), at.z());
        if (at.y() < ground && !placement.model().body().fixed()) {
            field.get("at").warn(LevelReader.buried(ground) + " It will be lifted out.");
        }
        modelsById.put(placement.id(), placement.model());
        return placement;
    }

    Wave wave(Field field) {
        Wave wave = new Wave(
                area(field.get("area")),
                field.get("delay").count(0),
                field.require("entities").list(this::waveMember, List.of()),
                actions.script(field.get("onStart")),
                actions.script(field.get("onClear")));
        field.warnUnknown();
        return wave;
    }

    /** Call after the placements and waves, which it may refer to. */
    Trigger trigger(Field field) {
        Trigger trigger = new Trigger(
                area(field.get("area")),
                NameUse.READS_FLAG.read(field.get("flag"), ""),
                field.get("defeated").list(this::awaited, List.of()),
                field.get("repeat").flag(false),
                actions.script(field.require("do")));
        field.warnUnknown();
        return trigger;
    }

    private Placement waveMember(Field field) {
        Placement placement = placement(field);
        warnIfItLingers(field, placement.model(), "wave");
        return placement;
    }

    private String awaited(Field field) {
        String id = ids.refer(field);
        warnIfItLingers(field, modelsById.get(id), "trigger");
        return id;
    }

    static void warnIfItLingers(Field field, @Nullable Model model, String what) {
        String cause = model == null || model.kind() != Kind.ENEMY
                ? null
                : model.health().deathThatLingers();
        if (cause != null) {
            field.warn("this enemy can lock its " + what + ": its " + cause + ", so it could stay down but in play");
        }
    }

    private static @Nullable Box area(Field field) {
        if (!field.isPresent()) {
            return null;
        }
        Box area = field.track(ShapeReader.box(field));
        field.warnUnknown();
        return area;
    }
}
