package orbfall.core.cli;

import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import orbfall.core.check.GameCheck;
import orbfall.core.check.LevelCheck;
import orbfall.core.files.GameSource;
import orbfall.core.files.TextFiles;
import orbfall.core.json.BadFileException;
import orbfall.core.json.Problems;
import orbfall.core.level.Content;
import orbfall.core.level.LevelReader;
import orbfall.core.level.Realm;
import orbfall.core.session.BundledContent;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(name = "check", description = "Validates levels and games. Exits with 1 if any has errors.")
@SuppressWarnings("NullAway.Init") // picocli fills in the fields.
final class CheckCommand implements Callable<Integer> {
    @Spec
    CommandSpec command;

    @Parameters(
            paramLabel = "FILE",
            arity = "1..*",
            description = "Level files, or games: each a folder, a zip or a game file.")
    List<Path> files;

    @Override
    public Integer call() {
        PrintWriter out = command.commandLine().getOut();
        Content content = BundledContent.read();
        boolean allValid = true;
        for (Path file : files) {
            allValid &= GameSource.isGame(file) ? checkGame(file, content, out) != null : check(file, content);
        }
        return allValid ? 0 : 1;
    }

    /** Prints the game's problems and the verdict. Null if it has errors. */
    static GameCheck.@Nullable Result checkGame(Path path, Content library, PrintWriter out) {
        Problems problems = new Problems(path.toString());
        try {
            GameCheck.Result game = GameCheck.verify(library, GameSource.open(path), problems);
            game.warnings().forEach(out::println);
            out.println(path + ": " + verdict(game.warnings().size()));
            return game;
        } catch (BadFileException e) {
            out.println(e.getMessage());
            problems.warnings().forEach(out::println);
            return null;
        }
    }

    private boolean check(Path file, Content content) {
        PrintWriter out = command.commandLine().getOut();
        Problems problems = new Problems(file.toString());
        try {
            String text = TextFiles.read(file);
            // A level with an error in one world still loads in another, but it does not pass.
            for (String realm : content.game.realms().names) {
                problems = new Problems(file.toString());
                LevelReader.read(text, content, realm, problems);
            }
            problems = new Problems(file.toString());
            LevelCheck.read(text, content, Realm.MAIN, function -> false, problems);
        } catch (BadFileException e) {
            out.println(e.getMessage());
            problems.warnings().forEach(out::println);
            Games.noteEnclosing(file, out);
            return false;
        }
        problems.warnings().forEach(out::println);
        out.println(file + ": " + verdict(problems.warnings().size()));
        return true;
    }

    private static String verdict(int warnings) {
        return switch (warnings) {
            case 0 -> "ok";
            case 1 -> "ok, with 1 warning";
            default -> "ok, with " + warnings + " warnings";
        };
    }
}
