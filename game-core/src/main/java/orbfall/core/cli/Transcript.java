package orbfall.core.cli;

import java.io.PrintWriter;
import orbfall.core.input.Input;
import orbfall.core.session.HostState;
import orbfall.core.session.Session;
import picocli.CommandLine.Model.CommandSpec;

/** Prints a game as it goes: warnings to standard error; one JSON event a line, then the state, to standard output. */
final class Transcript {
    private final Session session;
    private final PrintWriter out;

    Transcript(Session session, CommandSpec command) {
        this.session = session;
        out = command.commandLine().getOut();
        session.warnings().forEach(command.commandLine().getErr()::println);
        printEvents();
    }

    void tick(Input input) {
        session.tick(input);
        printEvents();
    }

    void end() {
        out.println(HostState.of(session.world(), /* paused= */ false));
    }

    private void printEvents() {
        session.events().published().forEach(out::println);
        session.events().clear();
    }
}
