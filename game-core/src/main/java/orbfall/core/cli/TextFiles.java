package orbfall.core.cli;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import orbfall.core.json.JsonParser;
import orbfall.core.json.Problems;

/** Reads files as editors save them: UTF-8 or UTF-16, with or without a byte-order mark. */
final class TextFiles {
    private TextFiles() {}

    static String read(Path file) {
        Problems problems = new Problems(file.toString());
        try (InputStream stream = Files.newInputStream(file)) {
            byte[] bytes = stream.readNBytes(JsonParser.MOST_FILE_SIZE + 1);
            JsonParser.checkSize(bytes.length, problems);
            return new String(bytes, charsetOf(bytes));
        } catch (NoSuchFileException e) {
            throw problems.fatal(0, "", "there is no such file");
        } catch (IOException e) {
            throw problems.fatal(0, "", "the file cannot be read: " + e.getMessage());
        }
    }

    static void write(Path file, String text) {
        try {
            Files.writeString(file, text);
        } catch (IOException e) {
            throw new Problems(file.toString()).fatal(0, "", "the file cannot be written: " + e.getMessage());
        }
    }

    /** JSON begins with an ASCII character, so UTF-16 shows in the first two bytes even without a mark. */
    private static Charset charsetOf(byte[] bytes) {
        if (bytes.length >= 2 && (bytes[0] == (byte) 0xFE || bytes[0] == 0)) {
            return StandardCharsets.UTF_16BE;
        }
        if (bytes.length >= 2 && (bytes[0] == (byte) 0xFF || bytes[1] == 0)) {
            return StandardCharsets.UTF_16LE;
        }
        return StandardCharsets.UTF_8;
    }
}
