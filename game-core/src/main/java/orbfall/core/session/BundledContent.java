package orbfall.core.session;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import orbfall.core.level.Content;
import orbfall.core.lua.SharedSandbox;

/** The built-in models and rooms, from the jar. A browser fetches them instead. */
public final class BundledContent {
    private BundledContent() {}

    public static Content read() {
        return new Content(BundledContent::file, new SharedSandbox());
    }

    /** A file's text, by its path under {@code content/}. */
    public static String file(String path) {
        try (InputStream file = BundledContent.class.getResourceAsStream("/orbfall/content/" + path)) {
            return new String(requireNonNull(file, path).readAllBytes(), StandardCharsets.UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
