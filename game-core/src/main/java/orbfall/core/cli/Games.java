package orbfall.core.cli;

import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import orbfall.core.check.GameCheck;
import orbfall.core.files.GameSource;
import orbfall.core.level.GameFiles;
import orbfall.core.session.BundledContent;
import picocli.CommandLine.Model.CommandSpec;

/** What the commands that take a game have in common. */
final class Games {
    /** Where a room's game is looked for: beside it, and in the folder above. */
    private static final List<String> FOLDERS = List.of("", "..");

    private Games() {}

    /** Reads a game to be played. Throws its errors, and prints its warnings to standard error. */
    static GameCheck.Result read(Path path, CommandSpec command) {
        GameCheck.Result game = GameCheck.read(BundledContent.read(), GameSource.open(path), function -> false);
        game.warnings().forEach(command.commandLine().getErr()::println);
        return game;
    }

    /** For a level that has been refused. By itself, a game's room knows none of that game's rooms and models. */
    static void noteEnclosing(Path level, PrintWriter out) {
        for (String folder : FOLDERS) {
            Path game = level.resolveSibling(folder).resolve(GameFiles.MANIFEST).normalize();
            if (Files.isRegularFile(level) && Files.isRegularFile(game)) {
                out.println(level + ": note: if this is a room of " + game + ", give that in its place");
                return;
            }
        }
    }
}
