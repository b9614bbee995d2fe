package orbfall.core.session;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import orbfall.core.model.Catalog;

/** The built-in models and rooms, from the jar. A browser fetches them instead. */
public final class BundledContent {
    private BundledContent() {}

    public static Catalog catalog() {
        return Catalog.builtIn(BundledContent::read);
    }

    /** The text of a built-in room. */
    public static String room(String id) {
        return read("levels/" + id + ".json");
    }

    private static String read(String path) {
        try (InputStream file = BundledContent.class.getResourceAsStream("/orbfall/content/" + path)) {
            if (file == null) {
                throw new IllegalArgumentException("Orbfall has no built-in " + path);
            }
            return new String(file.readAllBytes(), StandardCharsets.UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
