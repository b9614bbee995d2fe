package orbfall.core.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import java.util.zip.ZipOutputStream;
import orbfall.core.json.BadFileException;
import orbfall.core.json.Problems;
import orbfall.core.json.Words;
import orbfall.core.level.GameFiles;

/** A game as a static site: its page, the files that it names, and the parts of the engine that it can need. */
final class PackedSite {
    /** The zip's comment, by which the next {@code pack} knows that it may replace it. */
    private static final String MARK = "Written by orbfall-cli pack";

    private static final Pattern LICENCE = Pattern.compile("(?i)(.*/)?(licen[cs]e|copying|ofl)[^/]*");

    private final Map<String, byte[]> entries = new LinkedHashMap<>();

    /** {@code named} are the paths that a check of the game has found. */
    PackedSite(GameFiles files, List<String> named, Engine engine) {
        entries.put(GamePage.PATH, GamePage.of(GamePage.manifestOf(files), engine));
        for (String path : named) {
            entries.put(GamePage.GAME_FOLDER + path, files.bytes(path));
        }
        for (String path : licencesBeside(named, files)) {
            entries.put(GamePage.GAME_FOLDER + path, files.bytes(path));
        }
        for (String path : engine.paths(field -> named.stream().anyMatch(file -> mentions(files, file, field)))) {
            entries.put(Engine.FOLDER + path, engine.read(path));
        }
    }

    /** An earlier zip stays whole until this one is. */
    void write(Path zip) {
        if (Files.exists(zip) && !isPacked(zip)) {
            throw new Problems(zip.toString())
                    .fatal(0, "", "it is there already, and pack did not write it. Choose another name with --out");
        }
        try {
            Path folder = Files.createDirectories(zip.toAbsolutePath().getParent());
            // A temporary file itself would be readable by its owner alone, and so not by a web server.
            Path scratch = Files.createTempDirectory(folder, ".pack");
            Path partial = scratch.resolve("site.zip");
            try {
                writeEntries(partial);
                Files.move(partial, zip, StandardCopyOption.ATOMIC_MOVE);
            } finally {
                Files.deleteIfExists(partial);
                Files.delete(scratch);
            }
        } catch (IOException e) {
            throw new Problems(zip.toString()).fatal(0, "", "the file cannot be written: " + e.getMessage());
        }
    }

    private void writeEntries(Path file) throws IOException {
        try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(file, StandardOpenOption.CREATE_NEW))) {
            zip.setComment(MARK);
            for (Map.Entry<String, byte[]> entry : entries.entrySet()) {
                zip.putNextEntry(new ZipEntry(entry.getKey()));
                zip.write(entry.getValue());
            }
        }
    }

    /** No field names them, and yet borrowed art or a font may not be given out without them. */
    private static List<String> licencesBeside(List<String> named, GameFiles files) {
        Set<String> folders = named.stream().map(PackedSite::folderOf).collect(Collectors.toSet());
        return files.paths().stream()
                .filter(path -> LICENCE.matcher(path).matches() && folders.contains(folderOf(path)))
                .toList();
    }

    private static String folderOf(String path) {
        return path.substring(0, path.lastIndexOf('/') + 1);
    }

    private static boolean isPacked(Path file) {
        try (ZipFile zip = new ZipFile(file.toFile())) {
            return MARK.equals(zip.getComment());
        } catch (IOException e) {
            return false;
        }
    }

    /** A value that happens to be the field's name counts too, which only makes the zip larger. */
    private static boolean mentions(GameFiles files, String path, String field) {
        try {
            return Words.lower(files.text(path)).contains(Words.quote(field));
        } catch (BadFileException notText) {
            return false;
        }
    }
}
