package orbfall.core.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import orbfall.core.Room;
import orbfall.core.json.Json;
import orbfall.core.json.JsonParser;
import orbfall.core.json.Problems;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CliTest {
    private static final String FIRST_ROOM = "../static/content/levels/island-landing.json";

    @TempDir
    Path folder;

    private record Result(int status, String out, String err) {
        String lastLine() {
            return out.lines().reduce((first, second) -> second).orElseThrow();
        }
    }

    private static Result cli(String... args) {
        StringWriter out = new StringWriter();
        StringWriter err = new StringWriter();
        int status = Main.run(new PrintWriter(out), new PrintWriter(err), args);
        return new Result(status, out.toString(), err.toString());
    }

    private String file(String name, String text) throws IOException {
        return Files.writeString(folder.resolve(name), text).toString();
    }

    @Test
    void checkReportsOnEveryFileAndFailsIfAnyIsBroken() throws IOException {
        String broken = file(
                "broken.json",
                Room.flat(3, 3)
                        .entity("a", "sentri", 1, 1, 1)
                        .with("'nmae': 'x'")
                        .text());
        Result result = cli("check", broken, "missing.json", FIRST_ROOM);
        assertThat(result.status).isEqualTo(1);
        assertThat(result.out)
                .contains(broken + ":5: error: entities[0].model: unknown model \"sentri\". Did you mean \"sentry\"?")
                .contains(broken + ":7: warning: unknown field \"nmae\". Did you mean \"name\"?")
                .contains("missing.json: error: there is no such file")
                .contains(FIRST_ROOM + ": ok");
        assertThat(cli("check", FIRST_ROOM).status).isZero();
    }

    @Test
    void checkGivesItsVerdictAfterALevelsWarnings() throws IOException {
        String level = file("typo.json", Room.flat(3, 3).with("'nmae': 'x'").text());

        Result result = cli("check", level);

        assertThat(result.status).isZero();
        assertThat(result.out.lines())
                .satisfiesExactly(
                        line -> assertThat(line).contains("warning: unknown field"),
                        line -> assertThat(line).isEqualTo(level + ": ok, with 1 warning"));
    }

    @ParameterizedTest
    @CsvSource({"UTF-8, true", "UTF-16LE, true", "UTF-16BE, true"})
    void everyEncodingPlaysAlike(String charset, boolean marked) throws IOException {
        String text =
                (marked ? "\ufeff" : "") + Files.readString(Path.of(FIRST_ROOM)).replace("\n", "\r\n");
        Path copy = Files.writeString(folder.resolve("copy.json"), text, Charset.forName(charset));
        assertThat(cli("run", copy.toString(), "--ticks", "5")).isEqualTo(cli("run", FIRST_ROOM, "--ticks", "5"));
    }

    @Test
    void runPrintsEventsAndThenTheState() {
        Result result = cli("run", "../static/content/levels/orb-garden.json", "--bot", "exact", "--world", "west");
        assertThat(result.status).isZero();
        assertThat(result.out.lines())
                .allMatch(line -> JsonParser.parse(line, new Problems("")).is(Json.Type.OBJECT));
        assertThat(result.out).contains("\"orbId\":128,\"counted\":true", "{\"type\":\"finished\"");
        assertThat(result.lastLine()).contains("\"world\":\"west\"", "\"orbs\":{\"count\":1");
    }

    @Test
    void checkFindsAnErrorInAWorldsPatch() throws IOException {
        String level = file(
                "patched.json",
                Room.flat(3, 3).with("'worlds': {'east': {'theme': 'frge'}}").text());

        assertThat(cli("check", level).out).contains(":7: error: theme: unknown theme \"frge\"");
    }

    @Test
    void runFailsWhenItsBotDoesNotFinish() {
        Result result = cli("run", FIRST_ROOM, "--bot", "clumsy", "--ticks", "100");
        assertThat(result.status).isEqualTo(1);
        assertThat(result.err)
                .containsPattern(
                        "did not finish.*it was on walkthrough\\[\\d+], \\{\"go\":\\[.*]}, and stood at \\[[\\d.,]+]");
        assertThat(result.lastLine()).startsWith("{\"tick\":100,");
    }

    @Test
    void aRecordedRunReplaysToTheSameOutput() {
        String replay = folder.resolve("replay.json").toString();
        Result run = cli("run", FIRST_ROOM, "--bot", "clumsy", "--seed", "3", "--world", "east", "--record", replay);
        assertThat(cli("replay", replay)).isEqualTo(run);
    }

    @Test
    void eachOfSeveralPlayersHasABot() {
        String replay = folder.resolve("replay.json").toString();

        Result run = cli("run", FIRST_ROOM, "--bot", "exact", "--players", "3", "--record", replay);

        assertThat(run.status).isZero();
        assertThat(run.out).containsPattern("\"by\":\"player[23]\"");
        assertThat(run.lastLine()).contains("\"id\":\"player3\"").doesNotContain("player4");
        assertThat(cli("replay", replay)).isEqualTo(run);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {"0 | must be from 1 to 4, but is 0", "5 | must be from 1 to 4, but is 5", "two | is not an int"})
    void aWrongNumberOfPlayersIsNamed(String players, String message) {
        Result result = cli("run", FIRST_ROOM, "--players", players);

        assertThat(result.status).isEqualTo(2);
        assertThat(result.err).contains("--players", message);
    }

    @Test
    void aReplayThatEndsDifferentlySaysSoOnStandardError() throws IOException {
        Path replay = folder.resolve("replay.json");
        cli("run", FIRST_ROOM, "--bot", "exact", "--record", replay.toString());
        Files.writeString(replay, Files.readString(replay).replace("\"hash\":\"", "\"hash\":\"0"));

        Result result = cli("replay", replay.toString());

        assertThat(result.status()).isOne();
        assertThat(result.err()).contains("replay.json: error: the replay ended in another state");
    }

    @Test
    void wrongArgumentsExitWithTwo() {
        assertThat(cli("run", FIRST_ROOM, "--bot", "clever").status).isEqualTo(2);
        assertThat(cli("run", FIRST_ROOM, "--ticks", "-1").err).contains("--ticks must be 0 or more");
        assertThat(cli().status).isEqualTo(2);
    }
}
