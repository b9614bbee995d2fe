package orbfall.core.level;

import orbfall.core.json.Field;
import orbfall.core.json.Json;
import orbfall.core.json.JsonParser;

/**
 * Reads the fields that name a game's files. This one trusts them, as tests have checked the built-in game, whose files
 * may not all have been fetched yet. A maker's game has {@link CheckedPaths}.
 */
public class GamePaths {
    final GameFiles files;

    GamePaths(GameFiles files) {
        this.files = files;
    }

    /** The path of a text file that is there. Empty if the field is left out, and after an error. */
    public String file(Field field) {
        return field.text("");
    }

    /** The path of an image, a model or a sound, or a {@code data:} URL. Only a check asks whether it is there. */
    public String asset(Field field) {
        return field.text("");
    }

    /** The text of the file that a field names. Empty if the field is left out, and after an error. */
    public final String text(Field field) {
        String path = file(field);
        return path.isEmpty() ? "" : files.text(path);
    }

    /** A value that is written in place, or else in the JSON file whose path is. Its errors name the file it is in. */
    public final Field json(Field field) {
        if (!field.is(Json.Type.TEXT)) {
            return field;
        }
        String path = file(field);
        return path.isEmpty()
                ? field.replacedBy(Json.nothing())
                : JsonParser.parse(files.text(path), field.problems().in(files.describe(path)));
    }
}
