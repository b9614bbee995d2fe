package orbfall.core.cli;

import java.io.OutputStream;
import java.io.PrintWriter;
import java.nio.charset.StandardCharsets;
import orbfall.core.json.BadFileException;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.ScopeType;

/** The entry point of {@code orbfall-cli.jar}. */
@Command(
        name = "orbfall-cli",
        description = "Checks and plays Orbfall levels and games, and starts, serves and packs a game.",
        mixinStandardHelpOptions = true,
        version = "Orbfall 0.1.0",
        scope = ScopeType.INHERIT,
        subcommands = {
            CheckCommand.class,
            RunCommand.class,
            ReplayCommand.class,
            NewCommand.class,
            ServeCommand.class,
            PackCommand.class,
            TextCommand.class
        })
public final class Main {
    private Main() {}

    public static void main(String[] args) {
        System.exit(run(utf8(System.out), utf8(System.err), args));
    }

    static int run(PrintWriter out, PrintWriter err, String... args) {
        int status = new CommandLine(new Main())
                .setOut(out)
                .setErr(err)
                .setCaseInsensitiveEnumValuesAllowed(true)
                .setExecutionExceptionHandler((exception, command, parsed) -> {
                    if (!(exception instanceof BadFileException)) {
                        throw exception;
                    }
                    err.println(exception.getMessage());
                    return 1;
                })
                .execute(args);
        out.flush();
        err.flush();
        return status;
    }

    /** JSON is UTF-8 whatever the terminal's locale. */
    private static PrintWriter utf8(OutputStream stream) {
        return new PrintWriter(stream, true, StandardCharsets.UTF_8);
    }
}
