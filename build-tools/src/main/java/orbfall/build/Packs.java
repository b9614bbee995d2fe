package orbfall.build;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Collectors;
import orbfall.core.json.Field;
import orbfall.core.json.Json;
import orbfall.core.json.JsonParser;
import orbfall.core.json.Problems;

/** Joins the game's many small files into two, since each request costs a round trip. A pack maps paths to texts. */
final class Packs {
    /** What the first frame of a new game needs. */
    final Json first = Json.object();

    /** The other rooms and the sounds, which are fetched behind play. */
    final Json rest = Json.object();

    Packs(Path project) throws IOException {
        Path content = project.resolve("static/content");
        add(first, content.resolve("models"), "models");
        add(first, content.resolve("looks"), "looks");
        add(first, project.resolve("static/ui"), "ui");
        add(first, project.resolve("webgl-renderer/src/main/glsl"), "shaders");
        add(rest, content.resolve("sounds"), "sounds");

        Path index = content.resolve("levels/index.json");
        first.put("levels/index.json", squeeze(index));
        Json pack = first;
        for (Field room : parse(index).items()) {
            String path = "levels/" + room.text("") + ".json";
            pack.put(path, squeeze(content.resolve(path)));
            pack = rest;
        }
    }

    private static void add(Json pack, Path folder, String prefix) throws IOException {
        for (Path file : SitePacker.filesIn(folder)) {
            pack.put(prefix + "/" + file.getFileName(), squeeze(file));
        }
    }

    /** A file's text without its comments and its indentation. */
    private static String squeeze(Path file) throws IOException {
        String name = file.getFileName().toString();
        String text = Files.readString(file);
        return switch (name.substring(name.lastIndexOf('.') + 1)) {
            case "json" -> parse(file).json().toString();
            case "html" -> trimLines(text.replaceAll("(?s)<!--.*?-->", ""));
            case "css" -> trimLines(text.replaceAll("(?s)/\\*.*?\\*/", "")).replaceAll("([{;}])\n", "$1");
            default -> trimLines(text.replaceAll("//.*", ""));
        };
    }

    private static String trimLines(String text) {
        return text.lines()
                .filter(line -> !line.isBlank())
                .map(line -> line.strip() + "\n")
                .collect(Collectors.joining());
    }

    private static Field parse(Path file) throws IOException {
        return JsonParser.parse(Files.readString(file), new Problems(file.toString()));
    }
}
