package orbfall.core.cli;

import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import java.util.function.Predicate;
import orbfall.core.bot.Bot;
import orbfall.core.bot.BotTeam;
import orbfall.core.bot.BotType;
import orbfall.core.bot.GameBot;
import orbfall.core.check.GameCheck;
import orbfall.core.files.GameSource;
import orbfall.core.files.TextFiles;
import orbfall.core.input.Input;
import orbfall.core.json.BadFileException;
import orbfall.core.level.Realm;
import orbfall.core.replay.Tape;
import orbfall.core.script.HostScripts;
import orbfall.core.session.BundledContent;
import orbfall.core.session.Session;
import orbfall.core.session.SessionFactory;
import orbfall.core.world.Player;
import orbfall.core.world.World;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(name = "run", description = "Plays a level or a game. Prints one JSON event a line, then the final state.")
@SuppressWarnings("NullAway.Init") // picocli fills in the fields.
final class RunCommand implements Callable<Integer> {
    private static final int TICKS_ALONE = 600;
    private static final int TICKS_WITH_BOT = 36_000;

    @Spec
    CommandSpec command;

    @Parameters(paramLabel = "FILE", description = "A level file, or a game: its folder, its zip or its game.json.")
    Path file;

    @Option(names = "--seed", paramLabel = "N", description = "The run's seed (default 0).")
    int seed;

    @Option(
            names = "--ticks",
            paramLabel = "N",
            description = "Ticks to run (default " + TICKS_ALONE + "; a bot has " + TICKS_WITH_BOT + " for each room).")
    @Nullable
    Integer ticks;

    @Option(
            names = "--bot",
            paramLabel = "exact|clumsy|blunt",
            description = "Lets a bot play a level to its finish, or a game to an ending. Exits with 1 if it fails.")
    @Nullable
    BotType botType;

    @Option(
            names = "--players",
            paramLabel = "N",
            description = "How many play, 1 to " + Player.MOST + " (default 1). With --bot, each has one.")
    int players = 1;

    @Option(names = "--world", paramLabel = "NAME", description = "Puts the room in one of its game's parallel worlds.")
    String realm = Realm.MAIN;

    @Option(names = "--room", paramLabel = "ID", description = "Begins a game in this room, and not at its start.")
    @Nullable
    String room;

    @Option(names = "--no-damage", description = "Turns on the assist of that name: blows cost no health.")
    boolean noDamage;

    @Option(names = "--record", paramLabel = "FILE", description = "Also writes a replay.")
    @Nullable
    Path recording;

    @Override
    public Integer call() {
        if (ticks != null && ticks < 0) {
            throw new ParameterException(command.commandLine(), "--ticks must be 0 or more, but is " + ticks);
        }
        if (players < 1 || players > Player.MOST) {
            throw new ParameterException(
                    command.commandLine(), "--players must be from 1 to " + Player.MOST + ", but is " + players);
        }
        return GameSource.isGame(file) ? runGame() : runLevel();
    }

    private int runLevel() {
        if (room != null) {
            throw new ParameterException(command.commandLine(), "--room is for a game, but " + file + " is a level");
        }
        Session session = openLevel();
        if (botType == null) {
            playIdle(session);
            return 0;
        }
        Bot bot = new Bot(botType, seed);
        int limit = ticks == null ? TICKS_WITH_BOT : ticks;
        play(session, new BotTeam(bot)::next, world -> world.progress.finished || session.ticks() >= limit);
        World world = session.world();
        if (world.progress.finished) {
            return 0;
        }
        String cause = world.level.goal() == null && world.level.exits().isEmpty()
                ? "it has no goal and no exit"
                : "it ran out of ticks at " + limit;
        return fail("the bot did not finish the room: " + cause + "; " + bot.describeProgress(world));
    }

    private Session openLevel() {
        String text = TextFiles.read(file);
        try {
            return SessionFactory.ofLevel(text, file.toString(), seed, realm, BundledContent.read(), new HostScripts());
        } catch (BadFileException e) {
            Games.noteEnclosing(file, command.commandLine().getErr());
            throw e;
        }
    }

    private int runGame() {
        GameCheck.Result game = Games.read(file, command);
        String first = room == null ? game.content().game.start() : room;
        Session session = SessionFactory.ofRoom(first, file.toString(), seed, realm, game.content());
        if (botType == null) {
            playIdle(session).sumUp(file);
            return 0;
        }
        GameBot bot = new GameBot(botType, seed, game.graph());
        int limit = ticks == null ? Tape.MOST_TICKS : ticks;
        BooleanSupplier isStuck = () -> ticks == null && bot.ticksSinceNewRoom() >= TICKS_WITH_BOT;
        Predicate<World> isOver =
                world -> world.progress.ending != null || session.ticks() >= limit || isStuck.getAsBoolean();
        play(session, bot::next, isOver).sumUp(file);
        if (session.world().progress.ending != null) {
            return 0;
        }
        String cause = isStuck.getAsBoolean()
                ? "it came to no new room in " + TICKS_WITH_BOT + " ticks"
                : "it ran out of ticks at " + limit;
        return fail("the bot did not reach an ending: " + cause + "; " + bot.describeProgress(session.world()));
    }

    private Transcript playIdle(Session session) {
        int limit = ticks == null ? TICKS_ALONE : ticks;
        return play(session, world -> List.of(), world -> session.ticks() >= limit);
    }

    /** {@code inputs} gives those of the next tick, by seat. */
    private Transcript play(Session session, Function<World, List<Input>> inputs, Predicate<World> isOver) {
        session.start();
        session.assist(noDamage, /* slowed= */ false);
        for (int seat = 1; seat < players; seat++) {
            session.join(seat);
        }
        Transcript transcript = new Transcript(session, command);
        while (!isOver.test(session.world())) {
            transcript.tick(inputs.apply(session.world()));
        }
        transcript.end();
        if (recording != null) {
            TextFiles.write(recording, session.exportReplay());
        }
        return transcript;
    }

    private int fail(String message) {
        command.commandLine().getErr().println(file + ": " + message);
        return 1;
    }
}
