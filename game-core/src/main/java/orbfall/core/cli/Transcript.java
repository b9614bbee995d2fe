package orbfall.core.cli;

import java.io.PrintWriter;
import java.util.List;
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

    /** {@code inputs} are by seat. A missing one is no input. */
    void tick(List<Input> inputs) {
        session.tick(inputs);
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
