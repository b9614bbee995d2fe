package orbfall.build;

import java.io.IOException;
import java.nio.file.Path;
import java.util.StringJoiner;
import orbfall.core.json.Field;
import orbfall.core.json.JsonParser;
import orbfall.core.json.Problems;
import orbfall.core.level.Content;

/**
 * Joins the game's many small files into two, since each request costs a round trip. A pack holds paths and texts by
 * turns, parted by form feeds.
 */
final class Packs {
    private static final String INDEX = "levels/index.json";

    /** What the first frame of a new game needs. */
    final StringJoiner first = new StringJoiner("\f");

    /** The other rooms and the sounds, which are fetched behind play. */
    final StringJoiner rest = new StringJoiner("\f");

    Packs(Path project) throws IOException {
        Path content = project.resolve("static/content");
        add(first, content.resolve("models"), "models");
        add(first, content.resolve("looks"), "looks");
        add(first, project.resolve("static/ui"), "ui");
        add(first, project.resolve("webgl-renderer/src/main/glsl"), "shaders");
        first.add(Content.SOUND_INDEX).add(Minifier.read(content.resolve(Content.SOUND_INDEX)));
        add(rest, content.resolve("sounds"), "sounds");

        String index = Minifier.read(content.resolve(INDEX));
        first.add(INDEX).add(index);
        StringJoiner pack = first;
        for (Field room : JsonParser.parse(index, new Problems(INDEX)).items()) {
            String path = "levels/" + room.text("") + ".json";
            pack.add(path).add(Minifier.read(content.resolve(path)));
            pack = rest;
        }
    }

    private static void add(StringJoiner pack, Path folder, String prefix) throws IOException {
        for (Path file : SitePacker.filesIn(folder)) {
            pack.add(prefix + "/" + file.getFileName()).add(Minifier.read(file));
        }
    }
}
