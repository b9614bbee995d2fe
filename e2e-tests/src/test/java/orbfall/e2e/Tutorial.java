package orbfall.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.BufferedReader;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * Follows {@code docs/making-a-game.md} in a folder, block by block. A {@code console} block is commands with what they
 * print, where "…" stands for anything. A {@code diff} edits, and any other block writes, the file that is named before it.
 */
final class Tutorial implements AutoCloseable {
    private static final Path DOC = Path.of("../docs/making-a-game.md");
    private static final Pattern BLOCK = Pattern.compile("(?:`([^`\n]+)`:\n\n)?```(\\w*)\n(.*?)```", Pattern.DOTALL);
    private static final Pattern ALIAS = Pattern.compile("alias orbfall=\"java -jar \\$PWD/(\\S+)\"\n");
    private static final Pattern BEFORE_COMMAND = Pattern.compile("^\\$ orbfall ", Pattern.MULTILINE);
    private static final Pattern ADDRESS = Pattern.compile("http://\\S+");
    private static final Pattern ANYTHING = Pattern.compile("…");

    private final Path folder;
    private Process server;
    private String address;

    Tutorial(Path folder) {
        this.folder = folder;
    }

    void follow() throws IOException, InterruptedException {
        for (MatchResult block : BLOCK.matcher(Files.readString(DOC)).results().toList()) {
            String text = block.group(3);
            switch (block.group(2)) {
                case "sh" -> checkAlias(text);
                case "console" -> runAll(text);
                case "diff" -> edit(fileOf(block), text);
                default -> write(fileOf(block), text);
            }
        }
    }

    /** Where the tutorial's {@code serve} is, until this is closed. */
    String address() {
        return address;
    }

    @Override
    public void close() {
        if (server != null) {
            server.destroy();
        }
    }

    private static void checkAlias(String alias) {
        assertThat(alias).matches(ALIAS);
        assertThat(Path.of("..", ALIAS.matcher(alias).replaceAll("$1")).toAbsolutePath())
                .isEqualTo(Commands.CLI_JAR);
    }

    private void runAll(String transcript) throws IOException, InterruptedException {
        assertThat(transcript).startsWith("$ orbfall ");
        for (String step : BEFORE_COMMAND.splitAsStream(transcript).skip(1).toList()) {
            String[] commandAndOutput = step.split("\n", 2);
            String command = commandAndOutput[0];
            String shown = commandAndOutput[1].strip();
            String printed = command.startsWith("serve ") ? serve(command, shown) : run(command);
            String pattern =
                    ANYTHING.splitAsStream(shown + "\n").map(Pattern::quote).collect(Collectors.joining("(?s:.*)"));
            assertThat(printed.strip().replace("\r", "") + "\n").as(command).matches(pattern);
        }
    }

    private String run(String arguments) throws IOException, InterruptedException {
        return Commands.run(folder, Commands.cli(arguments.split(" ", -1)));
    }

    /** On any free port, since the usual one may be taken. Returns its first line as it would be on the usual one. */
    private String serve(String arguments, String shown) throws IOException {
        server = new ProcessBuilder(Commands.cli((arguments + " --port 0").split(" ", -1)))
                .directory(folder.toFile())
                .redirectErrorStream(true)
                .start();
        BufferedReader output = server.inputReader(StandardCharsets.UTF_8);
        String line = String.valueOf(output.readLine());
        address = addressIn(line);
        return line.replace(address, addressIn(shown));
    }

    private Path fileOf(MatchResult block) {
        assertThat(block.group(1))
                .as("the file that is named before%n%s", block.group())
                .isNotNull();
        return folder.resolve(block.group(1));
    }

    private static String addressIn(String text) {
        assertThat(text).containsPattern(ADDRESS);
        return ADDRESS.matcher(text).results().findFirst().orElseThrow().group();
    }

    private static void write(Path file, String text) throws IOException {
        Files.createDirectories(file.getParent());
        Files.writeString(file, text);
    }

    private static void edit(Path file, String diff) throws IOException {
        String text = Files.readString(file);
        String before = linesWithout("+", diff);
        assertThat(text).as(file.toString()).containsOnlyOnce(before);
        Files.writeString(file, text.replace(before, linesWithout("-", diff)));
    }

    private static String linesWithout(String mark, String diff) {
        return diff.lines()
                .filter(line -> !line.startsWith(mark))
                .map(line -> line.substring(1) + "\n")
                .collect(Collectors.joining());
    }
}
