package orbfall.web;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import orbfall.core.level.Content;
import orbfall.core.level.Realm;
import orbfall.core.script.HostScripts;
import orbfall.core.session.BundledContent;
import orbfall.core.session.Session;
import orbfall.core.session.SessionFactory;
import orbfall.web.content.ContentFiles;

/** The content that the game ships with, for tests on the JVM. */
public final class Shipped {
    public static final Content CONTENT = BundledContent.read();
    public static final ContentFiles FILES = new ContentFiles(Shipped::text, () -> true);

    private Shipped() {}

    /** Starts a level on a strip of ground. Its fields are JSON that may use single quotes. */
    public static Session strip(String fields) {
        String row = "'" + "2".repeat(30) + "'";
        return start(("{'format': 'orbfall-level', 'version': 1, 'start': [5.5, 1, 1.5], 'terrain': ["
                        + String.join(",", row, row, row) + "], " + fields + "}")
                .replace('\'', '"'));
    }

    public static Session start(String level) {
        return SessionFactory.ofLevel(level, "room", 0, Realm.MAIN, CONTENT, new HostScripts())
                .start();
    }

    public static String text(String path) {
        try {
            return Files.readString(Path.of("../static/content", path));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
