package orbfall.core.cli;

import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import orbfall.core.files.TextFiles;
import orbfall.core.json.Field;
import orbfall.core.json.Json;
import orbfall.core.json.JsonParser;
import orbfall.core.json.Problems;
import orbfall.core.json.Words;
import orbfall.core.level.Content;
import orbfall.core.replay.Replay;
import orbfall.core.script.HostScripts;
import orbfall.core.session.BundledContent;
import orbfall.core.session.Session;
import orbfall.core.session.SessionFactory;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(name = "replay", description = "Plays a replay, printing as run does. Exits with 1 if it ends differently.")
@SuppressWarnings("NullAway.Init") // picocli fills in the fields.
final class ReplayCommand implements Callable<Integer> {
    @Spec
    CommandSpec command;

    @Parameters(paramLabel = "FILE", description = "A replay file.")
    Path file;

    @Option(names = "--game", paramLabel = "GAME", description = "The game that it is of (default: the adventure).")
    @Nullable
    Path game;

    @Override
    public Integer call() {
        String text = TextFiles.read(file, Replay.LIMITS);
        Content content =
                game == null ? adventureFor(text) : Games.read(game, command).content();
        Session session = SessionFactory.ofReplay(text, file.toString(), content, new HostScripts())
                .start();
        Transcript transcript = new Transcript(session, command);
        while (session.isReplaying()) {
            transcript.tick(List.of());
        }
        transcript.end();
        if (game != null) {
            transcript.sumUp(game);
        }
        if (session.divergence() == null) {
            return 0;
        }
        command.commandLine().getErr().println(file + ": error: " + session.divergence());
        return 1;
    }

    private Content adventureFor(String replay) {
        Content adventure = BundledContent.read();
        Field owner = JsonParser.parse(replay, Replay.LIMITS, new Problems(file.toString()))
                .get(Content.OWNER);
        if (owner.is(Json.Type.TEXT) && !owner.text("").equals(adventure.game.id())) {
            throw owner.fatal("this replay is of the game " + Words.quote(owner.text(""))
                    + ". Give its folder, zip or game.json with --game");
        }
        return adventure;
    }
}
