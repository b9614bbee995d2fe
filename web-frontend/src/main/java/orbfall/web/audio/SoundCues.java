package orbfall.web.audio;

import java.util.LinkedHashMap;
import java.util.Map;
import orbfall.core.json.Field;
import orbfall.core.json.JsonParser;
import orbfall.core.json.Problems;
import orbfall.core.loading.OnDemand;
import orbfall.core.loading.Part;
import org.jspecify.annotations.Nullable;

/** The names of the sounds that each look makes, from {@code cues.json}. */
@OnDemand(Part.REST)
final class SoundCues {
    /** The entry that serves every look that has nothing of its own. */
    private static final String ANY_LOOK = "*";

    /**
     * @param pitch how much higher than written the look makes its sounds
     * @param events by an event's type, or by that, a dot and a detail
     * @param animations by an animation's name
     */
    record Entry(double pitch, Map<String, String> events, Map<String, String> animations) {
        static final Entry NONE = new Entry(1, Map.of(), Map.of());
    }

    final Map<String, Entry> byLook = new LinkedHashMap<>();

    /** {@code text} is the library's file, with any cues of a maker's game laid over it. */
    SoundCues(String text) {
        Problems problems = new Problems("cues");
        JsonParser.parse(text, problems).members().forEach((look, field) -> {
            byLook.put(
                    look,
                    new Entry(
                            field.get("pitch").number(1), table(field.get("events")), table(field.get("animations"))));
            field.warnUnknown();
        });
        problems.throwErrorsAndUnknownFields();
    }

    @Nullable
    String ofEvent(String look, String moment) {
        String own = of(look).events.get(moment);
        return own == null ? of(ANY_LOOK).events.get(moment) : own;
    }

    @Nullable
    String ofAnimation(String look, String animation) {
        String own = of(look).animations.get(animation);
        return own == null ? of(ANY_LOOK).animations.get(animation) : own;
    }

    Entry of(String look) {
        return byLook.getOrDefault(look, Entry.NONE);
    }

    private static Map<String, String> table(Field field) {
        Map<String, String> table = new LinkedHashMap<>();
        field.members().forEach((moment, sound) -> table.put(moment, sound.text("")));
        return table;
    }
}
