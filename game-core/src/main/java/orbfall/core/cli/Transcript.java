package orbfall.core.cli;

import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.List;
import orbfall.core.input.Input;
import orbfall.core.json.Words;
import orbfall.core.session.HostState;
import orbfall.core.session.Session;
import orbfall.core.world.World;
import picocli.CommandLine.Model.CommandSpec;

/** Prints a game as it goes: warnings to standard error; one JSON event a line, then the state, to standard output. */
final class Transcript {
    private final Session session;
    private final PrintWriter out;
    private final PrintWriter err;

    Transcript(Session session, CommandSpec command) {
        this.session = session;
        out = command.commandLine().getOut();
        err = command.commandLine().getErr();
        session.warnings().forEach(err::println);
        printEvents();
    }

    /** {@code inputs} are by seat. A missing one is no input. */
    void tick(List<Input> inputs) {
        session.tick(inputs);
        printEvents();
    }

    void end() {
        out.println(HostState.of(session.world(), /* paused= */ false));
    }

    /** Says on standard error how far a game has come, as that is hard to find in its state. */
    void sumUp(Path game) {
        World world = session.world();
        String ending = world.progress.ending;
        String reached = ending == null
                ? "no ending, in the room " + Words.quote(world.level.id())
                : "the ending " + Words.quote(ending);
        err.println(game + ": " + reached + ", at tick " + world.run.tick + ", hash " + world.hash());
    }

    private void printEvents() {
        session.events().forEachPublic(out::println);
        session.events().clear();
    }
}
