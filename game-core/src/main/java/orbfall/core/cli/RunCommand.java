package orbfall.core.cli;

import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import orbfall.core.bot.Bot;
import orbfall.core.bot.BotTeam;
import orbfall.core.bot.BotType;
import orbfall.core.files.TextFiles;
import orbfall.core.level.Level;
import orbfall.core.level.Realm;
import orbfall.core.script.HostScripts;
import orbfall.core.session.BundledContent;
import orbfall.core.session.Session;
import orbfall.core.world.Player;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(name = "run", description = "Plays a level. Prints one JSON event a line, then the final state.")
@SuppressWarnings("NullAway.Init") // picocli fills in the fields.
final class RunCommand implements Callable<Integer> {
    private static final int TICKS_ALONE = 600;
    private static final int TICKS_WITH_BOT = 36_000;

    @Spec
    CommandSpec command;

    @Parameters(paramLabel = "FILE", description = "A level file.")
    Path file;

    @Option(names = "--seed", paramLabel = "N", description = "The run's seed (default 0).")
    int seed;

    @Option(
            names = "--ticks",
            paramLabel = "N",
            description = "Ticks to run (default " + TICKS_ALONE + "; with a bot, at most " + TICKS_WITH_BOT + ").")
    @Nullable
    Integer ticks;

    @Option(
            names = "--bot",
            paramLabel = "exact|clumsy|blunt",
            description = "Lets a bot play until the room is finished. Exits with 1 if it never is.")
    @Nullable
    BotType botType;

    @Option(
            names = "--players",
            paramLabel = "N",
            description = "How many play, 1 to " + Player.MOST + " (default 1). With --bot, each has one.")
    int players = 1;

    @Option(names = "--world", paramLabel = "NAME", description = "Puts the room in one of its game's parallel worlds.")
    String realm = Realm.MAIN;

    @Option(names = "--record", paramLabel = "FILE", description = "Also writes a replay.")
    @Nullable
    Path recording;

    @Override
    public Integer call() {
        int limit = ticks != null ? ticks : botType == null ? TICKS_ALONE : TICKS_WITH_BOT;
        if (limit < 0) {
            throw new ParameterException(command.commandLine(), "--ticks must be 0 or more, but is " + limit);
        }
        if (players < 1 || players > Player.MOST) {
            throw new ParameterException(
                    command.commandLine(), "--players must be from 1 to " + Player.MOST + ", but is " + players);
        }
        Session session = Session.ofLevel(
                        TextFiles.read(file), file.toString(), seed, realm, BundledContent.read(), new HostScripts())
                .start();
        for (int seat = 1; seat < players; seat++) {
            session.join(seat);
        }
        Bot bot = botType == null ? null : new Bot(botType, seed);
        BotTeam team = bot == null ? null : new BotTeam(bot);
        Transcript transcript = new Transcript(session, command);
        for (int tick = 0; tick < limit && (bot == null || !session.world().progress.finished); tick++) {
            transcript.tick(team == null ? List.of() : team.next(session.world()));
        }
        transcript.end();
        if (recording != null) {
            TextFiles.write(recording, session.exportReplay());
        }
        if (bot == null || session.world().progress.finished) {
            return 0;
        }
        Level level = session.world().level;
        String cause = level.goal() == null && level.exits().isEmpty()
                ? "it has no goal and no exit"
                : "it ran out of ticks at " + limit;
        String progress = bot.describeProgress(session.world());
        command.commandLine().getErr().println(file + ": the bot did not finish the room: " + cause + "; " + progress);
        return 1;
    }
}
