package orbfall.core.cli;

import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import orbfall.core.check.GameCheck;
import orbfall.core.json.Problems;
import orbfall.core.session.BundledContent;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(name = "pack", description = "Checks a game, and writes it as a zip that any static host serves.")
@SuppressWarnings("NullAway.Init") // picocli fills in the fields.
final class PackCommand implements Callable<Integer> {
    @Spec
    CommandSpec command;

    @Parameters(paramLabel = "GAME", description = "A game's folder, its game.json, or a zip.")
    Path game;

    @Option(
            names = {"-o", "--out"},
            paramLabel = "FILE",
            description = "The zip (default: the game's id and -web.zip). It replaces only one that pack wrote.")
    @Nullable
    Path chosenZip;

    @Override
    public Integer call() throws IOException {
        PrintWriter out = command.commandLine().getOut();
        Engine engine = Engine.bundled();
        GameCheck.Result checked = CheckCommand.checkGame(game, BundledContent.read(), out);
        if (checked == null) {
            return 1;
        }
        Path zip =
                chosenZip != null ? chosenZip : Path.of(checked.content().game.id() + "-web.zip");
        if (Files.exists(zip) && Files.isSameFile(zip, game)) {
            throw new Problems(zip.toString()).fatal(0, "", "that is the game itself. Choose another name with --out");
        }
        new PackedSite(checked.content().files(), checked.files(), engine).write(zip);
        out.println(zip + ": written, " + (Files.size(zip) + 999) / 1000 + " kB");
        return 0;
    }
}
