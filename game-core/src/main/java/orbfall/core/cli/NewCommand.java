package orbfall.core.cli;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.text.Normalizer;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import orbfall.core.json.Field;
import orbfall.core.json.Json;
import orbfall.core.json.JsonParser;
import orbfall.core.json.Problems;
import orbfall.core.level.GameFiles;
import orbfall.core.level.GameReader;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(name = "new", description = "Starts a game of three rooms in a folder. It never overwrites a file.")
@SuppressWarnings("NullAway.Init") // picocli fills in the fields.
final class NewCommand implements Callable<Integer> {
    private static final List<String> SCHEMAS =
            List.of("schemas/game.schema.json", "schemas/level.schema.json", "schemas/orbfall.d.lua");
    private static final int LONGEST_ID = 64;
    private static final Pattern ACCENTS = Pattern.compile("\\p{M}");
    private static final Pattern BETWEEN_WORDS = Pattern.compile("[^a-z0-9]+");
    private static final Pattern BETWEEN_TITLE_WORDS = Pattern.compile("[-_\\s]+");

    @Spec
    CommandSpec command;

    @Parameters(paramLabel = "FOLDER", description = "Its name gives the game an id and a title.")
    Path folder;

    @Override
    public Integer call() throws IOException {
        Map<Path, String> files = template();
        for (Path file : files.keySet()) {
            requireFree(file);
        }
        for (Map.Entry<Path, String> file : files.entrySet()) {
            write(file.getKey(), file.getValue());
        }
        command.commandLine().getOut().println(folder + ": a new game. Play it with: serve " + folder);
        return 0;
    }

    /** The texts, by where they go. */
    private Map<Path, String> template() throws IOException {
        String manifest = resource(GameFiles.MANIFEST);
        Field template = JsonParser.parse(manifest, new Problems(GameFiles.MANIFEST));
        Map<Path, String> files = new LinkedHashMap<>();
        files.put(folder.resolve(GameFiles.MANIFEST), named(manifest, template.json()));
        for (Field room : GameReader.ROOMS.in(template).members().values()) {
            String path = room.json().text;
            files.put(folder.resolve(path), resource(path));
        }
        for (String schema : SCHEMAS) {
            files.put(folder.resolve(schema), resource(schema));
        }
        return files;
    }

    /** Games that shared an id would share their players' saves. */
    private String named(String manifest, Json template) {
        String name = String.valueOf(folder.toAbsolutePath().normalize().getFileName());
        return manifest.replace(line("id", template.member("id").text), line("id", idOf(name)))
                .replace(line("title", template.member("title").text), line("title", titleOf(name)));
    }

    private static String line(String field, String value) {
        return "  \"" + field + "\": " + Json.of(value) + ",";
    }

    private static String idOf(String name) {
        String plain =
                ACCENTS.matcher(Normalizer.normalize(name, Normalizer.Form.NFD)).replaceAll("");
        String id = BETWEEN_WORDS
                .splitAsStream(plain.toLowerCase(Locale.ROOT))
                .filter(word -> !word.isEmpty())
                .collect(Collectors.joining("-"));
        // A name in another script has no letters that an id may have.
        return id.isEmpty() || id.length() > LONGEST_ID ? "game-" + Integer.toHexString(name.hashCode()) : id;
    }

    private static String titleOf(String name) {
        return BETWEEN_TITLE_WORDS
                .splitAsStream(name)
                .filter(word -> !word.isEmpty())
                .map(word -> Character.toUpperCase(word.charAt(0)) + word.substring(1))
                .collect(Collectors.joining(" "));
    }

    private static void requireFree(Path file) {
        if (Files.exists(file, LinkOption.NOFOLLOW_LINKS)) {
            throw new Problems(file.toString()).fatal(0, "", "it is there already, so nothing was written");
        }
        for (Path parent = file.getParent(); parent != null; parent = parent.getParent()) {
            if (Files.isRegularFile(parent)) {
                throw new Problems(parent.toString())
                        .fatal(0, "", "it is a file and not a folder, so nothing was written");
            }
        }
    }

    private static void write(Path file, String text) {
        try {
            Files.createDirectories(file.toAbsolutePath().getParent());
            Files.writeString(file, text, StandardOpenOption.CREATE_NEW);
        } catch (IOException e) {
            throw new Problems(file.toString()).fatal(0, "", "the file cannot be written: " + e.getMessage());
        }
    }

    private static String resource(String path) throws IOException {
        try (InputStream stream = NewCommand.class.getResourceAsStream("/orbfall/template/" + path)) {
            return new String(requireNonNull(stream, path).readAllBytes(), StandardCharsets.UTF_8);
        }
    }
}
