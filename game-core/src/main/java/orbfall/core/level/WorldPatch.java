package orbfall.core.level;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import orbfall.core.json.Field;
import orbfall.core.json.Json;

/** Lays a level's patch for the West or the East over it. */
final class WorldPatch {
    /** The lists that a patch can add to. */
    private static final List<String> LISTS = List.of("entities", "hazards", "waves", "triggers", "exits");

    /** Those whose items have ids. */
    private static final List<String> NAMED = List.of("entities", "hazards");

    private WorldPatch() {}

    /** The level as it is in a realm. Its values keep their lines, so errors still point into the file. */
    static Field apply(Field root, Realm realm) {
        Field worlds = root.get("worlds");
        Field west = worlds.get("west");
        Field east = worlds.get("east");
        worlds.warnUnknown();
        Field patch = realm == Realm.WEST ? west : east;
        if (realm == Realm.MAIN || !patch.isPresent()) {
            return root;
        }
        Json level = Json.object();
        root.members().forEach((name, member) -> level.put(name, member.json()));
        patch.members().forEach((name, member) -> {
            if (!name.equals("add") && !name.equals("remove")) {
                level.put(name, member.json());
            }
        });
        remove(level, patch.get("remove"));
        add(level, patch.get("add"));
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
        for (String list : LISTS) {
            Field added = additions.get(list);
            if (added.isPresent()) {
                Json joined = Json.list(level.member(list).items(), item -> item);
                added.items().forEach(item -> joined.add(item.json()));
                level.put(list, joined);
            }
        }
        additions.warnUnknown();
    }
}
