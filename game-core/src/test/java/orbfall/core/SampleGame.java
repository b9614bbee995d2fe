package orbfall.core;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import orbfall.core.check.GameCheck;
import orbfall.core.level.GameFiles;

/** A small boss rush in several files, which a test can change: a hub, two bosses that shoot, and a last room. */
public final class SampleGame {
    /** From any module's folder. */
    public static final Path FOLDER = Path.of("../game-core/src/test/resources/games/rush");

    private static final List<String> PATHS =
            List.of("game.json", "models.json", "rooms/lobby.json", "rooms/rings.json", "rooms/volleys.json");

    /** By path. */
    public final Map<String, String> texts = new LinkedHashMap<>();

    public SampleGame() {
        try {
            for (String path : PATHS) {
                texts.put(path, Files.readString(FOLDER.resolve(path)));
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Replaces a text throughout a file, which must have it. Both may use single quotes. */
    public SampleGame edit(String path, String old, String replacement) {
        String wanted = old.replace('\'', '"');
        if (!texts.get(path).contains(wanted)) {
            throw new IllegalArgumentException(path + " has no " + wanted);
        }
        texts.put(path, texts.get(path).replace(wanted, replacement.replace('\'', '"')));
        return this;
    }

    public GameCheck.Result verify() {
        return GameCheck.verify(Room.CONTENT, GameFiles.of(texts));
    }

    public Path writeTo(Path folder) throws IOException {
        Files.createDirectories(folder.resolve("rooms"));
        for (Map.Entry<String, String> file : texts.entrySet()) {
            Files.writeString(folder.resolve(file.getKey()), file.getValue());
        }
        return folder;
    }

    /** {@code prefix} goes before each path. */
    public byte[] zip(String prefix) throws IOException {
        return zip(prefix, StandardCharsets.UTF_8);
    }

    public byte[] zip(String prefix, Charset ofNames) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ZipOutputStream zip = new ZipOutputStream(bytes, ofNames)) {
            for (Map.Entry<String, String> file : texts.entrySet()) {
                ZipEntry entry = new ZipEntry(prefix + file.getKey());
                entry.setTime(0);
                zip.putNextEntry(entry);
                zip.write(file.getValue().getBytes(StandardCharsets.UTF_8));
            }
        }
        return bytes.toByteArray();
    }
}
