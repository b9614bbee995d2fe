package orbfall.core.level;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import orbfall.core.json.Field;
import orbfall.core.json.JsonParser;
import orbfall.core.json.Problems;
import orbfall.core.json.Words;
import orbfall.core.model.Catalog;

/** The built-in models and rooms. */
public final class Content {
    public static final String SOUND_INDEX = "sounds/index.json";

    /** Goes up with every release that changes how a built-in room plays. */
    public static final int EDITION = 2;

    public final int edition;
    public final Catalog catalog;

    /** The ids of the rooms. A new game starts in the first. */
    public final List<String> rooms;

    private final UnaryOperator<String> files;

    /** {@code files} gives a file's text by its path under {@code content/}. */
    public Content(UnaryOperator<String> files) {
        this(files, EDITION);
    }

    private Content(UnaryOperator<String> files, int edition) {
        this.files = files;
        this.edition = edition;
        catalog = Catalog.builtIn(files);
        Field index = JsonParser.parse(files.apply("levels/index.json"), new Problems("levels/index.json"));
        rooms = index.list(room -> room.text(""), List.of());
    }

    /**
     * The content as an earlier release had it. A replay holds only input, so it needs the rooms that it was played in.
     * An edition's folder has the files that have changed since, and lists them.
     */
    public Content ofEdition(int wanted) {
        if (wanted == edition) {
            return this;
        }
        String folder = "editions/" + wanted + "/";
        List<String> changed = JsonParser.parse(files.apply(folder + "index.json"), new Problems(folder))
                .texts(List.of());
        return new Content(path -> files.apply(changed.contains(path) ? folder + path : path), wanted);
    }

    /** The names of the built-in sound effects, by pack. A browser has this index before it has the sounds. */
    public Map<String, List<String>> sounds() {
        Map<String, List<String>> packs = new LinkedHashMap<>();
        Field index = JsonParser.parse(files.apply(SOUND_INDEX), new Problems(SOUND_INDEX));
        index.members().forEach((pack, names) -> packs.put(pack, names.texts(List.of())));
        return packs;
    }

    /** The text of a file, by its path under {@code content/}. */
    String file(String path) {
        return files.apply(path);
    }

    /** The text of a built-in room. */
    public String room(String id) {
        if (!rooms.contains(id)) {
            throw new Problems("room").fatal(0, "", Words.unknown("room", id, rooms));
        }
        return files.apply("levels/" + id + ".json");
    }
}
