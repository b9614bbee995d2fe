package orbfall.core.cli;

import java.io.IOException;
import java.io.PrintWriter;
import java.net.BindException;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
        name = "serve",
        description = "Plays a game in a browser on this machine. Each reload shows it as it is on disk.")
@SuppressWarnings("NullAway.Init") // picocli fills in the fields.
final class ServeCommand implements Callable<Integer> {
    private static final int HIGHEST_PORT = 65_535;

    @Spec
    CommandSpec command;

    @Parameters(paramLabel = "GAME", description = "A game's folder, its game.json, or a zip.")
    Path game;

    @Option(names = "--port", paramLabel = "N", description = "The port (default 8000; 0 for any that is free).")
    int port = 8000;

    @Override
    public Integer call() throws IOException, InterruptedException {
        if (port < 0 || port > HIGHEST_PORT) {
            throw new ParameterException(
                    command.commandLine(), "--port must be from 0 to " + HIGHEST_PORT + ", but is " + port);
        }
        PrintWriter out = command.commandLine().getOut();
        try (SiteServer server =
                new SiteServer(new LiveSite(game, Engine.bundled(), out), port, new LocalRequestsOnly())) {
            out.println(game + " is at " + server.address() + "  (Ctrl+C stops it)");
            server.awaitClose();
            return 0;
        } catch (BindException e) {
            command.commandLine().getErr().println("Port " + port + " cannot be used. Choose another with --port.");
            return 1;
        }
    }
}
