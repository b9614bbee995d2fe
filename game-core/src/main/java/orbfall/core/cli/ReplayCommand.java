package orbfall.core.cli;

import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import orbfall.core.files.TextFiles;
import orbfall.core.replay.Replay;
import orbfall.core.script.HostScripts;
import orbfall.core.session.BundledContent;
import orbfall.core.session.Session;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(name = "replay", description = "Plays a replay, printing as run does. Exits with 1 if it ends differently.")
@SuppressWarnings("NullAway.Init") // picocli fills in the fields.
final class ReplayCommand implements Callable<Integer> {
    @Spec
    CommandSpec command;

    @Parameters(paramLabel = "FILE", description = "A replay file.")
    Path file;

    @Override
    public Integer call() {
        Session session = Session.ofReplay(
                        TextFiles.read(file, Replay.LIMITS), file.toString(), BundledContent.read(), new HostScripts())
                .start();
        Transcript transcript = new Transcript(session, command);
        while (session.isReplaying()) {
            transcript.tick(List.of());
        }
        transcript.end();
        if (session.divergence() == null) {
            return 0;
        }
        command.commandLine().getErr().println(file + ": error: " + session.divergence());
        return 1;
    }
}
