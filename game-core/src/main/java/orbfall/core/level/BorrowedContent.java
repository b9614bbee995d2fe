package orbfall.core.level;

import java.util.List;
import java.util.Set;
import orbfall.core.json.Field;
import orbfall.core.json.JsonParser;
import orbfall.core.json.Problems;
import orbfall.core.model.Catalog;

/**
 * What a level takes from the built-in files, under its own models.
 *
 * @param catalog the built-in models, with those of the rooms in {@code modelsFrom} and those of the boons; and all the
 *     Lua that the level can call
 * @param boons empty unless the level is on a Brawl's circuit
 */
record BorrowedContent(Catalog catalog, List<Boon> boons) {
    static BorrowedContent read(Field root, Content content) {
        Catalog catalog = content.catalog;
        for (String room : LevelReader.MODELS_FROM.read(root, name -> name.name("room", content.rooms, ""))) {
            if (!room.isEmpty()) {
                Field lender = JsonParser.parse(content.room(room), new Problems(room));
                catalog = withModels(withScripts(catalog, lender, content), lender);
            }
        }
        catalog = withScripts(catalog, root, content);
        if (!BrawlSpec.isOnCircuit(LevelReader.BRAWL.in(root))) {
            return new BorrowedContent(catalog, List.of());
        }
        Problems problems = new Problems(Boon.FILE);
        Field file = JsonParser.parse(content.file(Boon.FILE), problems);
        catalog = withModels(catalog, file);
        List<Boon> boons = Boon.readAll(file, catalog.names);
        problems.throwErrorsAndUnknownFields();
        return new BorrowedContent(catalog, boons);
    }

    private static Catalog withScripts(Catalog catalog, Field room, Content content) {
        Field scripts = LevelReader.LUA.in(room);
        return scripts.isPresent() ? LuaReader.addTo(catalog, scripts, content.paths, content.lua) : catalog;
    }

    /** Their scripts may name entities that only their own room has, and then find nothing. */
    private static Catalog withModels(Catalog catalog, Field file) {
        return catalog.with(LevelReader.MODELS.in(file), Set.of());
    }
}
