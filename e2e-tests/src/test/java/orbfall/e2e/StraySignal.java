package orbfall.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The game in {@code examples/stray-signal}, as the built CLI and the tests' server have it. */
final class StraySignal {
    /** From a page that a test has written. */
    static final String ADDRESS = "../stray-signal/";

    private static final Path EXAMPLES = Path.of("../examples").toAbsolutePath().normalize();
    private static final Pattern ENDING = Pattern.compile("the ending \"\\w+\", at tick (\\d+), hash (\\w+)");
    private static final Pattern ROOM = Pattern.compile("\"type\":\"room\",\"tick\":\\d+,\"room\":\"(\\w+)\"");

    record BotRun(String replay, int ticks, String hash, List<String> rooms) {}

    private StraySignal() {}

    static void serve() throws IOException {
        Folders.copy(EXAMPLES, Browsers.SERVED, "stray-signal");
    }

    /** Runs a command on the game from a folder, and returns what it printed. */
    static String cli(Path folder, String command, String... options) throws IOException, InterruptedException {
        List<String> words = new ArrayList<>(
                List.of(command, EXAMPLES.resolve("stray-signal").toString()));
        words.addAll(List.of(options));
        return Commands.run(folder, Commands.cli(words.toArray(String[]::new)));
    }

    static BotRun playedByTheBot(Path folder) throws IOException, InterruptedException {
        String output = cli(folder, "run", "--bot", "exact", "--record", "run.json");
        Matcher ending = ENDING.matcher(output);
        assertThat(ending.find()).as("an ending").isTrue();
        return new BotRun(
                Files.readString(folder.resolve("run.json")),
                Integer.parseInt(ending.group(1)),
                ending.group(2),
                ROOM.matcher(output).results().map(room -> room.group(1)).toList());
    }
}
