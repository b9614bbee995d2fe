package orbfall.core.cli;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import orbfall.core.json.Limits;
import orbfall.core.json.Problems;
import org.jspecify.annotations.Nullable;

/** Reads files as editors save them: UTF-8, UTF-16 or UTF-32, with or without a byte-order mark, or Windows-1252. */
final class TextFiles {
    private TextFiles() {}

    static String read(Path file) {
        return read(file, Limits.USUAL);
    }

    static String read(Path file, Limits limits) {
        Problems problems = new Problems(file.toString());
        try (InputStream stream = Files.newInputStream(file)) {
            byte[] bytes = stream.readNBytes(limits.size() + 1);
            limits.checkSize(bytes.length, problems);
            return decode(bytes);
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

    private static String decode(byte[] bytes) {
        Charset marked = charsetOf(bytes);
        if (marked != null) {
            return new String(bytes, marked);
        }
        try {
            return StandardCharsets.UTF_8
                    .newDecoder()
                    .decode(ByteBuffer.wrap(bytes))
                    .toString();
        } catch (CharacterCodingException e) {
            // What Notepad calls ANSI.
            return new String(bytes, Charset.forName("windows-1252"));
        }
    }

    /** JSON begins with an ASCII character, so UTF-16 and UTF-32 show in the first bytes even without a mark. */
    private static @Nullable Charset charsetOf(byte[] bytes) {
        if (bytes.length < 4) {
            return null;
        } else if (bytes[0] == 0 && bytes[1] == 0) {
            return Charset.forName("UTF-32BE");
        } else if (bytes[2] == 0 && bytes[3] == 0) {
            return Charset.forName("UTF-32LE");
        } else if (bytes[0] == (byte) 0xFE || bytes[0] == 0) {
            return StandardCharsets.UTF_16BE;
        } else if (bytes[0] == (byte) 0xFF || bytes[1] == 0) {
            return StandardCharsets.UTF_16LE;
        }
        return bytes[0] == (byte) 0xEF ? StandardCharsets.UTF_8 : null;
    }
}
