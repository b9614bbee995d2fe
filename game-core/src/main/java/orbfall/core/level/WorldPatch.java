package orbfall.core.level;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import orbfall.core.json.Description;
import orbfall.core.json.Field;
import orbfall.core.json.Json;
import orbfall.core.json.ListProperty;
import orbfall.core.json.Property;

/** Lays a level's patch for a parallel world over it. */
final class WorldPatch {
    @Description("The ids of the entities and hazards that this world lacks.")
    static final ListProperty<String> REMOVE = Property.list("remove");

    @Description("What this world appends to the level's `entities`, `hazards`, `waves`, `triggers` and `exits`.")
    static final Property<Additions> ADD = Property.of("add");

    /** The fields of {@code add}: those of the level's lists that a patch can add to. */
    static final class Additions {
        static final List<Property<?>> LISTS = List.of(
                LevelReader.ENTITIES, LevelReader.HAZARDS, LevelReader.WAVES, LevelReader.TRIGGERS, LevelReader.EXITS);

        private Additions() {}
    }

    /** The lists whose items have ids. */
    private static final List<String> NAMED = List.of(LevelReader.ENTITIES.name, LevelReader.HAZARDS.name);

    private WorldPatch() {}

    /** The level as it is in a realm. Its values keep their lines, so errors still point into the file. */
    static Field apply(Field root, String realm, Realms realms) {
        Field worlds = LevelReader.WORLDS.in(root);
        // Asking for each world's patch leaves those of no world to be warned of.
        for (int i = 1; i < realms.names.size(); i++) {
            worlds.get(realms.names.get(i));
        }
        worlds.warnUnknown();
        Field patch = worlds.get(realm);
        if (realm.equals(Realm.MAIN) || !patch.isPresent()) {
            return root;
        }
        Json level = Json.object();
        root.members().forEach((name, member) -> level.put(name, member.json()));
        patch.members().forEach((name, member) -> {
            if (!name.equals(ADD.name) && !name.equals(REMOVE.name)) {
                level.put(name, member.json());
            }
        });
        remove(level, REMOVE.in(patch));
        add(level, ADD.in(patch));
        return root.replacedBy(level);
    }

    private static void remove(Json level, Field ids) {
        Set<String> known = new LinkedHashSet<>();
        NAMED.forEach(list -> level.member(list).items().forEach(item -> addId(item, known)));
        Set<String> removed = new LinkedHashSet<>(ids.list(id -> id.name("id", known, ""), List.of()));
        for (String list : removed.isEmpty() ? List.<String>of() : NAMED) {
            Json kept = Json.list();
            for (Json item : level.member(list).items()) {
                Json id = item.member("id");
                if (id.type != Json.Type.TEXT || !removed.contains(id.text)) {
                    kept.add(item);
                }
            }
            level.put(list, kept);
        }
    }

    private static void addId(Json item, Set<String> ids) {
        if (item.member("id").type == Json.Type.TEXT) {
            ids.add(item.member("id").text);
        }
    }

    private static void add(Json level, Field additions) {
        for (Property<?> list : Additions.LISTS) {
            Field added = list.in(additions);
            if (added.isPresent()) {
                Json joined = Json.list(level.member(list.name).items(), item -> item);
                added.items().forEach(item -> joined.add(item.json()));
                level.put(list.name, joined);
            }
        }
        additions.warnUnknown();
    }
}
