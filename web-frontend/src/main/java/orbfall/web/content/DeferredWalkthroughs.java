package orbfall.web.content;

import java.util.function.UnaryOperator;
import orbfall.core.json.Json;
import orbfall.core.json.JsonParser;
import orbfall.core.json.Problems;
import orbfall.core.level.Content;
import orbfall.core.level.Level;
import orbfall.core.level.LevelReader;

/** Puts back a walkthrough that the site's build took out of a built-in room, to be fetched when it is wanted. */
public final class DeferredWalkthroughs {
    private static final String FIELD = "walkthrough";

    private DeferredWalkthroughs() {}

    /** The build leaves an empty list in its place. */
    public static boolean isDeferred(Level level, Content content) {
        boolean isBuiltIn = content.isBuiltIn() && content.rooms.contains(level.id());
        return isBuiltIn && level.source().member(FIELD).toString().equals("[]");
    }

    /** The level whole. Any other than a built-in room is so already. */
    public static Level restore(Level level, Content content, UnaryOperator<String> files) {
        if (!isDeferred(level, content)) {
            return level;
        }
        Problems problems = new Problems(level.id());
        Json room = JsonParser.parse(level.source().toString(), problems).json();
        JsonParser.parse(files.apply("walkthroughs/" + level.id() + ".json"), problems)
                .members()
                .forEach((world, steps) -> patchOf(room, world).put(FIELD, steps.json()));
        return LevelReader.read(room.toString(), content, level.realm(), problems);
    }

    private static Json patchOf(Json room, String world) {
        return world.isEmpty() ? room : room.member("worlds").member(world);
    }
}
