package orbfall.core.link;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.Base64;
import java.util.zip.Deflater;
import java.util.zip.DeflaterOutputStream;
import orbfall.core.json.Problems;
import orbfall.core.replay.Replay;

/** Writes a link's address on the JVM. In a browser, {@code static/links/link-format.js} does. */
public final class LinkAddress {
    private LinkAddress() {}

    /** From the site's folder. Throws if no link could hold so much. */
    public static String of(String json) {
        byte[] plain = json.getBytes(UTF_8);
        Replay.LIMITS.checkSize(plain.length, new Problems("link"));
        return "index.html#play=" + Base64.getUrlEncoder().withoutPadding().encodeToString(deflate(plain));
    }

    private static byte[] deflate(byte[] plain) {
        ByteArrayOutputStream deflated = new ByteArrayOutputStream();
        Deflater raw = new Deflater(Deflater.BEST_COMPRESSION, /* nowrap= */ true);
        try (OutputStream out = new DeflaterOutputStream(deflated, raw)) {
            out.write(plain);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        } finally {
            raw.end();
        }
        return deflated.toByteArray();
    }
}
