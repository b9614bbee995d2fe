package orbfall.core.level;

import java.util.Map;
import orbfall.core.json.Json;
import orbfall.core.look.GameArt;
import orbfall.core.model.Catalog;

/**
 * A game, as its {@code game.json} describes it.
 *
 * @param source the file's JSON
 * @param id what its saves and replays are known by
 * @param start the room that a new run begins in
 * @param rooms by id, in the file's order: each is the path of a level, or the level itself
 * @param renamed the present id of each room that has had another, by that one
 * @param catalog the built-in models, with those that its rooms share
 * @param lives what a run begins with, and has again after a game over
 */
public record GameSpec(
        Json source,
        String id,
        String title,
        String start,
        Map<String, Json> rooms,
        Map<String, String> renamed,
        Catalog catalog,
        GameArt art,
        int lives,
        Realms realms) {}
