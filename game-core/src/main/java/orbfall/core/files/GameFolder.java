package orbfall.core.files;

import static java.util.Objects.requireNonNull;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import orbfall.core.json.Problems;
import orbfall.core.json.Words;
import orbfall.core.level.GameFiles;
import orbfall.core.level.GameReader;

/** A game in a folder. Its names are matched as a web host would match them, even on a disk that ignores capitals. */
final class GameFolder implements GameFiles {
    /** Of the names that are listed for a suggestion. The folder may be a large one that holds much else. */
    private static final int MOST_LISTED = 10_000;

    private final Path manifest;
    private final Path folder;

    /** The names in each folder that has been looked in. */
    private final Map<Path, Set<String>> listings = new LinkedHashMap<>();

    GameFolder(Path manifest) {
        this.manifest = manifest;
        folder = manifest.resolveSibling("");
    }

    @Override
    public int size(String path) {
        Path at = folder;
        for (String name : Words.split(nameOnDisk(path), "/")) {
            if (!namesIn(at).contains(name)) {
                return MISSING;
            }
            at = at.resolve(name);
        }
        File file = at.toFile();
        return file.isFile() ? (int) Math.min(Integer.MAX_VALUE, file.length()) : MISSING;
    }

    @Override
    public String text(String path) {
        return TextFiles.decode(bytes(path), describe(path));
    }

    @Override
    public byte[] bytes(String path) {
        Problems problems = new Problems(describe(path));
        GameReader.LIMITS.checkSize(size(path), problems);
        try {
            Path file = folder.resolve(nameOnDisk(path)).toRealPath();
            // A stranger's game must not bring the reader's own files into a message, or into a zip.
            if (!path.equals(MANIFEST) && !file.startsWith(folder.toRealPath())) {
                throw problems.fatal(0, "", "this is a link to a file outside the game's folder");
            }
            return Files.readAllBytes(file);
        } catch (IOException e) {
            throw problems.fatal(0, "", "the file cannot be read: " + e.getMessage());
        }
    }

    /** The shallowest first, and none that is hidden. */
    @Override
    public List<String> paths() {
        List<String> files = new ArrayList<>();
        Deque<String> prefixes = new ArrayDeque<>(List.of(""));
        while (!prefixes.isEmpty() && files.size() + listings.size() < MOST_LISTED) {
            String prefix = requireNonNull(prefixes.poll());
            File parent = folder.resolve(prefix).toAbsolutePath().toFile();
            for (String name : namesIn(folder.resolve(prefix))) {
                File entry = new File(parent, name);
                if (entry.isFile()) {
                    files.add(prefix + name);
                } else if (entry.isDirectory() && !name.startsWith(".") && !Files.isSymbolicLink(entry.toPath())) {
                    prefixes.add(prefix + name + "/");
                }
            }
        }
        return files;
    }

    @Override
    public String describe(String path) {
        return folder.toString().isEmpty() ? nameOnDisk(path) : new File(folder.toFile(), nameOnDisk(path)).getPath();
    }

    private String nameOnDisk(String path) {
        return path.equals(MANIFEST) ? String.valueOf(manifest.getFileName()) : path;
    }

    private Set<String> namesIn(Path directory) {
        return listings.computeIfAbsent(directory, key -> {
            String[] names = key.toAbsolutePath().toFile().list();
            return new TreeSet<>(names == null ? List.of() : List.of(names));
        });
    }
}
