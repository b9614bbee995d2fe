package orbfall.core.save;

import java.util.Map;
import orbfall.core.Room;
import orbfall.core.level.Content;
import orbfall.core.lua.SharedSandbox;
import orbfall.core.session.BundledContent;

/** Three rooms that are each crossed by walking east: the first has an orb on the way, and the second is a hub. */
final class TinyAdventure {
    static final int FIRST_ORB = 0;

    private static final Map<String, String> FILES = Map.of(
            "game.json",
            """
            {"format": "orbfall-game", "version": 1, "id": "tiny", "start": "first",
             "rooms": {"first": "levels/first.json", "hub": "levels/hub.json", "far": "levels/far.json"}}""",
            "levels/first.json",
            room("first", "hub")
                    .entity("orb", "orb", 3, 1, 1.5, "'orbId': " + FIRST_ORB)
                    .text(),
            "levels/hub.json",
            room("hub", "far").with("'hub': true").text(),
            "levels/far.json",
            room("far", "hub").text());

    static final Content CONTENT = new Content(
            path -> FILES.containsKey(path) ? FILES.get(path) : BundledContent.file(path), new SharedSandbox());

    private TinyAdventure() {}

    private static Room room(String id, String next) {
        return Room.flat(8, 3)
                .with("'id': '" + id + "'")
                .with("'exits': [{'min': [6, 0, 0], 'max': [8, 4, 3], 'to': '" + next + "'}]");
    }
}
