package orbfall.web.audio;

import java.util.LinkedHashMap;
import java.util.Map;
import orbfall.core.json.Field;

/**
 * The sounds that one look makes.
 *
 * @param pitch how much higher than written it makes them all
 * @param events by an event's type, or by that, a dot and a detail
 * @param animations by an animation's name
 */
record SoundCues(float pitch, Map<String, SynthPatch> events, Map<String, SynthPatch> animations) {
    static final SoundCues NONE = new SoundCues(1, Map.of(), Map.of());

    static SoundCues read(Field field, Map<String, SynthPatch> sounds) {
        SoundCues cues = new SoundCues(
                (float) field.get("pitch").number(1),
                table(field.get("events"), sounds),
                table(field.get("animations"), sounds));
        field.warnUnknown();
        return cues;
    }

    private static Map<String, SynthPatch> table(Field field, Map<String, SynthPatch> sounds) {
        Map<String, SynthPatch> table = new LinkedHashMap<>();
        field.members().forEach((moment, name) -> {
            SynthPatch sound = sounds.get(name.name("sound", sounds.keySet(), ""));
            if (sound != null) {
                table.put(moment, sound);
            }
        });
        return table;
    }
}
