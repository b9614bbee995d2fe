package orbfall.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The files that a build promises, tried as their users would. */
@Tag("untimed")
class OutputsIT {
    private record Result(int status, String output) {}

    private static Result cli(String... args) throws IOException, InterruptedException {
        Process process =
                new ProcessBuilder(Commands.cli(args)).redirectErrorStream(true).start();
        String output = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        return new Result(process.waitFor(), output);
    }

    @Test
    void theCliJarNamesThePlaceAndCauseOfAnError(@TempDir Path folder) throws Exception {
        Path level = Files.writeString(folder.resolve("mine.json"), GamePage.level("'theme': 'medow'"));
        Result result = cli("check", level.toString());
        assertThat(result.status).isEqualTo(1);
        assertThat(result.output)
                .startsWith(level + ":3: error: theme: unknown theme \"medow\". Did you mean \"meadow\"?");
    }

    @Test
    void theCliJarPlaysAReplayThatABrowserRecorded(@TempDir Path folder) throws Exception {
        try (GamePage game = new GamePage().manual()) {
            game.eval(
                    "game.step(100, { move: [1, 0.1] }); game.restart(); game.step(200, { move: [0.7, -0.3], jump: true })");
            Path replay = Files.writeString(folder.resolve("run.json"), (String) game.eval("game.exportReplay()"));
            Result result = cli("replay", replay.toString());
            assertThat(result.status).isZero();
            assertThat(result.output).contains("{\"tick\":300,\"hash\":\"" + game.eval("game.state().hash"));
        }
    }

    @Test
    void theZipHasTheDocumentedFilesAtItsRootAndAllOthersAreHashedAndUsed() throws IOException {
        try (ZipFile zip = new ZipFile("../web-frontend/target/orbfall-web.zip")) {
            Map<Boolean, List<String>> byHashed = zip.stream()
                    .map(ZipEntry::getName)
                    .collect(Collectors.partitioningBy(name -> name.matches("assets/[\\w-]+-[0-9a-f]{10}\\.\\w+")));
            List<String> scriptAndPages = List.of(
                    "orbfall.js", "index.html", "editor/index.html", "playground/index.html", "orbfall.webmanifest");
            StringBuilder links = new StringBuilder();
            for (String name : scriptAndPages) {
                links.append(Files.readString(Browsers.DIST.resolve(name)));
            }
            links.append(Files.readString(Browsers.DIST.resolve(Browsers.asset("editor.js"))));

            assertThat(byHashed.get(true)).isNotEmpty().allMatch(name -> links.indexOf(name) >= 0);
            assertThat(byHashed.get(false))
                    .containsAll(scriptAndPages)
                    .contains("orbfall.d.ts", "level.schema.json")
                    .filteredOn(name ->
                            !scriptAndPages.contains(name) && !name.matches("\\w+\\.(d\\.ts|d\\.lua|schema\\.json)"))
                    .containsExactlyInAnyOrder(
                            "content/levels/index.json",
                            "orbfall-worker.js",
                            "package.json",
                            "development.jsx",
                            "LICENSE",
                            "LICENSE-fonts.txt");
        }
    }
}
