package orbfall.core.cli;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import orbfall.core.json.JsonParser;
import orbfall.core.json.Problems;

/** The part of the built site that plays a custom game. The site's build adds it to the CLI's jar. */
final class Engine {
    /** Where its files lie in a game's site. */
    static final String FOLDER = "engine/";

    private static final String RESOURCES = "orbfall/engine/";

    private final ClassLoader jar;

    /** For each file, the field of a game or a level that calls for it; empty if every game needs it. */
    private final Map<String, String> fieldsByPath = new LinkedHashMap<>();

    Engine(ClassLoader jar) {
        this.jar = jar;
        JsonParser.parse(new String(read("index.json"), StandardCharsets.UTF_8), new Problems("index.json"))
                .members()
                .forEach((path, field) -> fieldsByPath.put(path, field.text("")));
    }

    /** Throws if the jar has none. */
    static Engine bundled() {
        return new Engine(Engine.class.getClassLoader());
    }

    /** The files that a game can need. {@code usesField} tells whether it has a field, such as {@code lua}. */
    List<String> paths(Predicate<String> usesField) {
        return fieldsByPath.entrySet().stream()
                .filter(file -> file.getValue().isEmpty() || usesField.test(file.getValue()))
                .map(Map.Entry::getKey)
                .toList();
    }

    boolean has(String path) {
        return fieldsByPath.containsKey(path);
    }

    /** The HTML of a game's page, with its placeholders. */
    String pageTemplate() {
        return new String(read("page.html"), StandardCharsets.UTF_8);
    }

    byte[] read(String path) {
        try (InputStream stream = jar.getResourceAsStream(RESOURCES + path)) {
            if (stream == null) {
                throw new Problems("orbfall-cli.jar")
                        .fatal(
                                0,
                                "",
                                "it was built without the browser's engine. "
                                        + "Run \"mvn package -DskipTests\" in the project's top folder, which adds that to it.");
            }
            return stream.readAllBytes();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
