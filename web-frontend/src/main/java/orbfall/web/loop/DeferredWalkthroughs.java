package orbfall.web.loop;

import java.util.function.UnaryOperator;
import orbfall.core.json.Json;
import orbfall.core.json.JsonParser;
import orbfall.core.json.Problems;
import orbfall.core.level.Content;
import orbfall.core.level.Level;
import orbfall.core.level.LevelReader;

/** Puts back a walkthrough that the site's build took out of a built-in room, to be fetched when it is wanted. */
final class DeferredWalkthroughs {
    private static final String FIELD = "walkthrough";
    private static final String PLACEHOLDER = "[{\"wait\":0}]";

    private DeferredWalkthroughs() {}

    /** The level whole. Any other than a built-in room is so already. */
    static Level restore(Level level, Content content, UnaryOperator<String> files) {
        Json source = level.source();
        boolean isBuiltIn = content.isBuiltIn() && content.rooms.contains(level.id());
        if (!isBuiltIn || !source.member(FIELD).toString().equals(PLACEHOLDER)) {
            return level;
        }
        Problems problems = new Problems(level.id());
        Json room = JsonParser.parse(source.toString(), problems).json();
        JsonParser.parse(files.apply("walkthroughs/" + level.id() + ".json"), problems)
                .members()
                .forEach((world, steps) -> patchOf(room, world).put(FIELD, steps.json()));
        return LevelReader.read(room.toString(), content, level.realm(), problems);
    }

    private static Json patchOf(Json room, String world) {
        return world.isEmpty() ? room : room.member("worlds").member(world);
    }
}
