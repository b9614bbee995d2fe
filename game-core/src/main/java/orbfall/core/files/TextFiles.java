package orbfall.core.files;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import orbfall.core.json.Limits;
import orbfall.core.json.Problems;
import org.apache.commons.io.ByteOrderMark;
import org.apache.commons.io.Charsets;
import org.apache.commons.io.input.BOMInputStream;

/** Reads files in UTF-8, or in UTF-16 with a byte-order mark, as the browser does. */
public final class TextFiles {
    private static final String BAD_ENCODING = "the file's encoding cannot be read. Save it as UTF-8 text";

    private TextFiles() {}

    public static String read(Path file) {
        return read(file, Limits.USUAL);
    }

    public static String read(Path file, Limits limits) {
        Problems problems = new Problems(file.toString());
        try (InputStream stream = Files.newInputStream(file)) {
            byte[] bytes = stream.readNBytes(limits.size() + 1);
            limits.checkSize(bytes.length, problems);
            return decode(bytes, file.toString());
        } catch (NoSuchFileException e) {
            throw problems.fatal(0, "", "there is no such file");
        } catch (IOException e) {
            throw problems.fatal(0, "", "the file cannot be read: " + e.getMessage());
        }
    }

    public static void write(Path file, String text) {
        try {
            Files.writeString(file, text);
        } catch (IOException e) {
            throw new Problems(file.toString()).fatal(0, "", "the file cannot be written: " + e.getMessage());
        }
    }

    /** {@code file} names it in messages. */
    static String decode(byte[] bytes, String file) {
        try {
            String text = decode(bytes);
            if (text.indexOf(0) >= 0) {
                throw new Problems(file).fatal(0, "", BAD_ENCODING);
            }
            return text;
        } catch (IOException e) {
            throw new Problems(file).fatal(0, "", BAD_ENCODING);
        }
    }

    private static String decode(byte[] bytes) throws IOException {
        try (BOMInputStream stream = BOMInputStream.builder()
                .setByteArray(bytes)
                .setByteOrderMarks(ByteOrderMark.UTF_8, ByteOrderMark.UTF_16LE, ByteOrderMark.UTF_16BE)
                .get()) {
            Charset charset = Charsets.toCharset(stream.getBOMCharsetName(), StandardCharsets.UTF_8);
            return charset.newDecoder()
                    .decode(ByteBuffer.wrap(stream.readAllBytes()))
                    .toString();
        }
    }
}
