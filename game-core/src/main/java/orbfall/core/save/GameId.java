package orbfall.core.save;

import orbfall.core.json.Json;
import orbfall.core.math.Hasher;

/**
 * Which game a run or a score belongs to. Strangers give their levels the same names, so a level is also known by what
 * it holds, which outlasts a move, and by where it came from, which outlasts an edit.
 *
 * @param content a hash of the level; empty for the built-in modes, and for a level that a save knows only by name
 * @param address a hash of the level's URL, which may be long or private; empty if it has none
 */
public record GameId(String name, String content, String address) {
    public static final GameId ADVENTURE = new GameId("adventure", "", "");
    public static final GameId BRAWL = new GameId("brawl", "", "");

    private static final String LEVEL_PREFIX = "level:";

    /** {@code file} names a level that has neither an id nor a name. {@code url} may be empty. */
    public static GameId ofLevel(Json level, String file, String url) {
        Json id = level.member("id").type == Json.Type.TEXT ? level.member("id") : level.member("name");
        String name = id.type == Json.Type.TEXT ? id.text : file;
        return new GameId(LEVEL_PREFIX + name, hash(level.toString()), url.isEmpty() ? "" : hash(url));
    }

    /** A built-in room that is played alone. It stays the same game when a release changes it. */
    public static GameId ofRoom(String id) {
        return new GameId(LEVEL_PREFIX + id, "built-in", "");
    }

    public boolean isAdventure() {
        return name.equals(ADVENTURE.name);
    }

    public boolean isBrawl() {
        return name.equals(BRAWL.name);
    }

    /** Whether the level that this game begins in has an id. */
    public boolean beginsIn(String room) {
        return name.equals(LEVEL_PREFIX + room);
    }

    boolean matches(GameId other) {
        boolean isKnownByName = content.isEmpty() || other.content.isEmpty();
        boolean isSameAddress = !address.isEmpty() && address.equals(other.address);
        return name.equals(other.name) && (isKnownByName || isSameAddress || content.equals(other.content));
    }

    private static String hash(String text) {
        Hasher hasher = new Hasher();
        for (int i = 0; i < text.length(); i++) {
            hasher.add(text.charAt(i));
        }
        return hasher.toHex();
    }
}
