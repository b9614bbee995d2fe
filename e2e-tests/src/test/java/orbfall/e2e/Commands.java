package orbfall.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Runs a program to its end, and returns what it printed. The test fails if the program does. */
final class Commands {
    static final Path CLI_JAR = Path.of("../game-core/target/orbfall-cli.jar").toAbsolutePath();

    private Commands() {}

    /** The command line that runs the built CLI. */
    static String[] cli(String... arguments) {
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        return Stream.concat(
                        Stream.of(java, "-XX:TieredStopAtLevel=1", "-jar", CLI_JAR.toString()), Stream.of(arguments))
                .toArray(String[]::new);
    }

    static String run(Path folder, String... command) throws IOException, InterruptedException {
        return run(folder, Map.of(), command);
    }

    static String run(Path folder, Map<String, String> environment, String... command)
            throws IOException, InterruptedException {
        ProcessBuilder builder =
                new ProcessBuilder(command).directory(folder.toFile()).redirectErrorStream(true);
        builder.environment().putAll(environment);
        // A test's time limit cannot interrupt the reading of a pipe.
        Path log = Files.createTempFile("command", ".log");
        Process process = builder.redirectOutput(log.toFile()).start();
        try {
            int status = process.waitFor();
            String output = new String(Files.readAllBytes(log), StandardCharsets.UTF_8);
            assertThat(status).as("%s%n%s", List.of(command), output).isZero();
            return output;
        } finally {
            process.descendants().forEach(ProcessHandle::destroy);
            process.destroy();
            Files.delete(log);
        }
    }
}
