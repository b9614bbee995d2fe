package orbfall.core.files;

import static java.util.Objects.requireNonNull;

import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.zip.CRC32;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;
import orbfall.core.json.Problems;
import orbfall.core.json.Words;
import orbfall.core.level.GameFiles;
import orbfall.core.level.GameReader;

/** A game in a zip, unpacked in memory. Its folder is that of the shallowest {@code game.json}. */
final class GameZip implements GameFiles {
    /** Where macOS keeps a shadow of each file. */
    private static final String MAC_SHADOWS = "__MACOSX/";

    private final String name;
    private final Problems problems;
    private final Map<String, byte[]> files = new LinkedHashMap<>();
    private String folder = "";

    private GameZip(String name) {
        this.name = name;
        problems = new Problems(name);
    }

    static GameZip read(Path path) {
        GameZip game = new GameZip(path.toString());
        try {
            GameReader.LIMITS.checkSize((int) Math.min(Integer.MAX_VALUE, Files.size(path)), game.problems);
            try (ZipFile zip = open(path)) {
                game.unpack(zip);
            }
        } catch (NoSuchFileException e) {
            throw game.problems.fatal(0, "", "there is no such file");
        } catch (EOFException e) {
            throw game.problems.fatal(0, "", "the zip cannot be read: it is cut short, or damaged");
        } catch (IOException | IllegalArgumentException e) {
            // The second is what ZipFile throws for a name or a comment that is not UTF-8.
            throw game.problems.fatal(0, "", "the zip cannot be read: " + e.getMessage());
        }
        return game;
    }

    /** Names are in UTF-8, except from Windows's own zipper, which uses the code page of MS-DOS and does not say so. */
    private static ZipFile open(Path path) throws IOException {
        try {
            return new ZipFile(path.toFile());
        } catch (ZipException e) {
            return new ZipFile(path.toFile(), Charset.forName("IBM437"));
        }
    }

    /** macOS stores an accent apart from its letter, where an editor writes the two as one. */
    private static String composed(String path) {
        return Normalizer.normalize(path, Normalizer.Form.NFC);
    }

    @Override
    public int size(String path) {
        return files.containsKey(composed(path)) ? bytes(path).length : MISSING;
    }

    @Override
    public String text(String path) {
        return TextFiles.decode(bytes(path), describe(path));
    }

    @Override
    public byte[] bytes(String path) {
        return requireNonNull(files.get(composed(path)));
    }

    @Override
    public List<String> paths() {
        return List.copyOf(files.keySet());
    }

    @Override
    public String describe(String path) {
        return name + "/" + folder + path;
    }

    private void unpack(ZipFile zip) throws IOException {
        Map<String, ZipEntry> entries = listFiles(zip);
        folder = findFolder(List.copyOf(entries.keySet()));
        entries.keySet().removeIf(path -> !path.startsWith(folder));
        long total = 0;
        for (ZipEntry entry : entries.values()) {
            total += Math.min(Integer.MAX_VALUE, Math.max(0, entry.getSize()));
        }
        if (total > GameReader.LIMITS.size()) {
            throw problems.fatal(0, "", GameReader.TOO_LARGE);
        }
        for (Map.Entry<String, ZipEntry> entry : entries.entrySet()) {
            files.put(entry.getKey().substring(folder.length()), inflate(zip, entry.getValue()));
        }
    }

    /** By path, with the backslashes and the {@code ./} that some tools write taken out. */
    private Map<String, ZipEntry> listFiles(ZipFile zip) {
        Map<String, ZipEntry> entries = new LinkedHashMap<>();
        for (ZipEntry entry : Collections.list(zip.entries())) {
            List<String> names = Words.split(composed(entry.getName()), "/\\");
            names.removeIf("."::equals);
            String path = String.join("/", names);
            boolean isFile = !entry.isDirectory() && !entry.getName().endsWith("\\") && !path.startsWith(MAC_SHADOWS);
            if (isFile && entries.put(path, entry) != null) {
                throw problems.fatal(0, "", "the zip has two files called " + Words.quote(path));
            }
        }
        return entries;
    }

    /** With a {@code /} at its end, unless it is the top. One with other capitals is found too, so as to be named. */
    private String findFolder(List<String> paths) {
        List<String> manifests = new ArrayList<>(paths);
        manifests.removeIf(path -> !("/" + Words.lower(path)).endsWith("/" + MANIFEST));
        manifests.sort(Comparator.comparingInt(GameZip::depth));
        if (manifests.isEmpty()) {
            throw problems.fatal(0, "", "the zip has no " + MANIFEST);
        }
        String first = manifests.get(0);
        if (manifests.size() > 1 && depth(manifests.get(1)) == depth(first)) {
            String both = Words.quote(first) + " and " + Words.quote(manifests.get(1));
            throw problems.fatal(0, "", "the zip has more than one game: " + both);
        }
        return first.substring(0, first.length() - MANIFEST.length());
    }

    private static int depth(String path) {
        return Words.split(path, "/").size();
    }

    /** Never more than the size that the zip states, which may be a lie. */
    private byte[] inflate(ZipFile zip, ZipEntry entry) throws IOException {
        try (InputStream stream = zip.getInputStream(entry)) {
            byte[] bytes = stream.readNBytes((int) Math.max(0, entry.getSize()));
            CRC32 checksum = new CRC32();
            checksum.update(bytes);
            if (checksum.getValue() != entry.getCrc()) {
                throw problems.fatal(0, "", "the zip cannot be read: " + Words.quote(entry.getName()) + " is damaged");
            }
            return bytes;
        }
    }
}
