package orbfall.core.level;

import static orbfall.core.level.ValueSchemas.JSON;
import static orbfall.core.level.ValueSchemas.anyOf;
import static orbfall.core.level.ValueSchemas.json;
import static orbfall.core.level.ValueSchemas.range;
import static orbfall.core.level.ValueSchemas.words;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import orbfall.core.json.Words;
import orbfall.core.sound.VoiceReader;
import tools.jackson.databind.JsonNode;

/** The JSON Schemas of the values that only a game's sounds have. */
final class SoundSchemas {
    private SoundSchemas() {}

    static Map<String, JsonNode> named() {
        JsonNode hz = range("number", 1, VoiceReader.HIGHEST_HZ);
        Map<String, JsonNode> types = new LinkedHashMap<>();
        types.put("WaveName", words(Words.split(VoiceReader.WAVES, " ")));
        types.put("Sweep", anyOf(List.of(hz, pairOf(hz, "`[from, to]`"))).put("title", "hertz, or `[from, to]`"));
        types.put(
                "Semitones",
                range("integer", -VoiceReader.MOST_SEMITONES, VoiceReader.MOST_SEMITONES)
                        .put("title", "semitones"));
        types.put("Vibrato", pairOf(json("{'type': 'number'}"), "`[rate, cents]`"));
        types.put("SongPart", pairOf(json("{'type': 'string'}"), "`[instrument, line]`"));
        return types;
    }

    private static JsonNode pairOf(JsonNode item, String title) {
        return JSON.createObjectNode()
                .put("title", title)
                .put("type", "array")
                .put("minItems", 2)
                .put("maxItems", 2)
                .set("items", item);
    }
}
