package orbfall.core.sound;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;
import orbfall.core.json.Field;
import orbfall.core.json.JsonParser;
import orbfall.core.json.Problems;
import orbfall.core.loading.OnDemand;
import orbfall.core.loading.Part;

/** The names of the built-in effects, instruments and songs. */
@OnDemand(Part.GAMES)
public final class SoundLibrary {
    /** The names of the effects, by pack. */
    final Map<String, List<String>> packs = new LinkedHashMap<>();

    final Set<String> instruments;
    final Set<String> songs;

    /** {@code content} gives a file's text by its path under {@code content/}. */
    public SoundLibrary(UnaryOperator<String> content) {
        entriesOf("index", content).forEach((pack, names) -> packs.put(pack, names.texts(List.of())));
        instruments = entriesOf("instruments", content).keySet();
        songs = entriesOf("songs", content).keySet();
    }

    private Map<String, Field> entriesOf(String file, UnaryOperator<String> content) {
        String path = "sounds/" + file + ".json";
        return JsonParser.parse(content.apply(path), new Problems(path)).members();
    }
}
