package orbfall.core.look;

import java.util.LinkedHashMap;
import java.util.Map;
import orbfall.core.json.Field;
import orbfall.core.json.Json;

/**
 * Clips by the name of their animation, laid over another set.
 *
 * @param base the name of a built-in set, or of a look; empty for none
 */
public record ClipSet(String base, Map<String, AnimationClip> clips) {
    static final String EXTENDS = "extends";

    /** Reads an object of clips, or only the name of a set. */
    public static ClipSet read(Field field) {
        Map<String, AnimationClip> clips = new LinkedHashMap<>();
        if (field.is(Json.Type.OBJECT)) {
            field.members().forEach((name, clip) -> {
                if (!name.equals(EXTENDS)) {
                    clips.put(name, AnimationClip.read(clip));
                }
            });
        }
        return new ClipSet(baseIn(field).text(""), clips);
    }

    static Field baseIn(Field field) {
        return field.is(Json.Type.OBJECT) ? field.get(EXTENDS) : field;
    }
}
