package orbfall.core.level;

import static orbfall.core.level.ValueSchemas.JSON;
import static orbfall.core.level.ValueSchemas.anyOf;
import static orbfall.core.level.ValueSchemas.json;
import static orbfall.core.level.ValueSchemas.listOf;
import static orbfall.core.level.ValueSchemas.range;
import static orbfall.core.level.ValueSchemas.ref;
import static orbfall.core.level.ValueSchemas.tuple;
import static orbfall.core.level.ValueSchemas.words;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import orbfall.core.json.Words;
import orbfall.core.look.AnimationClip;
import orbfall.core.look.GameArt;
import orbfall.core.look.Joint;
import orbfall.core.look.LookLibrary;
import orbfall.core.look.LookSpec;
import orbfall.core.look.PartSpec;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** The JSON Schemas of the values that only a game's looks and themes hold. */
final class LookSchemas {
    private static final JsonNode TEXT = json("{'type': 'string'}");

    private LookSchemas() {}

    static Map<String, JsonNode> named(Content content) {
        LookLibrary library = LookLibrary.read(content::file);
        Set<String> songs = new TreeSet<>(library.themes().keySet());
        songs.add(GameArt.BOSS_SONG);
        double least = PartSpec.SIZE.least;
        double most = PartSpec.SIZE.most;

        Map<String, JsonNode> types = new LinkedHashMap<>();
        types.put("Colour", json("{'title': 'colour', 'type': 'string', 'pattern': '^#([0-9a-fA-F]{3}){1,2}$'}"));
        types.put("FigureName", oneOfOrAny(library.figures()).put("title", "look"));
        types.put("MusicName", oneOfOrAny(songs).put("title", "music"));
        types.put("ClipSetName", oneOfOrAny(library.clipSets()));
        types.put(
                "PartSize",
                anyOf(List.of(range("number", least, most), tuple(3, least, most)))
                        .put("title", "number, or `[x, y, z]`"));
        types.put(
                "Pivots",
                mapOf(Words.ofAll(Joint.values()), tuple(3, -LookSpec.FARTHEST, LookSpec.FARTHEST))
                        .put("title", "`[x, y, z]`, by joint"));
        types.put("Clip", clip());
        ObjectNode clips = JSON.createObjectNode()
                .put("type", "object")
                .set("additionalProperties", anyOf(List.of(ref("Clip"), ref("ClipSetName"))));
        types.put("Clips", anyOf(List.of(ref("ClipSetName"), clips)).put("title", "a set's name, or clips by name"));
        return types;
    }

    private static JsonNode clip() {
        List<String> tracks = List.of(Joint.values()).stream()
                .flatMap(joint -> List.of(AnimationClip.Channel.values()).stream()
                        .map(channel -> AnimationClip.trackName(joint, channel)))
                .toList();
        JsonNode key = tuple(AnimationClip.KEY_FLOATS, -AnimationClip.LARGEST_VALUE, AnimationClip.LARGEST_VALUE);
        return mapOf(tracks, listOf(key).put("maxItems", AnimationClip.MOST_KEYS));
    }

    private static ObjectNode mapOf(List<String> keys, JsonNode value) {
        return JSON.createObjectNode()
                .put("type", "object")
                .set("propertyNames", words(keys))
                .set("additionalProperties", value);
    }

    /** An editor offers the built-in names, and a game has its own. */
    private static ObjectNode oneOfOrAny(Set<String> names) {
        return anyOf(List.of(words(new TreeSet<>(names)), TEXT));
    }
}
