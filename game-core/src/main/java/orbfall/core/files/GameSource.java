package orbfall.core.files;

import java.nio.file.Files;
import java.nio.file.Path;
import orbfall.core.json.BadFileException;
import orbfall.core.json.Words;
import orbfall.core.level.GameFiles;
import orbfall.core.level.GameReader;

/** Finds the game at a path: a folder, a zip, or a game file under any name. */
public final class GameSource {
    private GameSource() {}

    /** False for a level, and for a file that cannot be read. */
    public static boolean isGame(Path path) {
        if (Files.isDirectory(path) || isZip(path) || nameOf(path).equals(GameFiles.MANIFEST)) {
            return true;
        }
        try {
            return GameReader.isGame(TextFiles.read(path, GameReader.LIMITS));
        } catch (BadFileException e) {
            return false;
        }
    }

    /** Throws if it cannot be read, or is past the limit of a game's size. */
    public static GameFiles open(Path path) {
        if (Files.isDirectory(path)) {
            return new GameFolder(path.resolve(GameFiles.MANIFEST));
        }
        return isZip(path) ? GameZip.read(path) : new GameFolder(path);
    }

    private static boolean isZip(Path path) {
        return Words.lower(nameOf(path)).endsWith(".zip");
    }

    private static String nameOf(Path path) {
        return String.valueOf(path.getFileName());
    }
}
