package orbfall.core.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import orbfall.core.Game;
import orbfall.core.SampleGame;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The commands that take a game. */
class GameCommandsTest {
    private static final String RUSH = SampleGame.FOLDER.toString();

    @TempDir
    Path folder;

    private record Result(int status, String out, String err) {
        List<String> all(String pattern) {
            return Pattern.compile(pattern)
                    .matcher(out)
                    .results()
                    .map(match -> match.group(1))
                    .toList();
        }

        List<String> rooms() {
            return all("\\{\"type\":\"room\".*\"room\":\"(\\w+)\"");
        }

        String hash() {
            return all("\"hash\":\"(\\w+)\"").get(0);
        }
    }

    private static Result cli(String... args) {
        StringWriter out = new StringWriter();
        StringWriter err = new StringWriter();
        int status = Main.run(new PrintWriter(out), new PrintWriter(err), args);
        return new Result(status, out.toString(), err.toString());
    }

    private String written(SampleGame game) throws IOException {
        return game.writeTo(folder.resolve("rush")).toString();
    }

    @Test
    void aBotGoesRoundTheHubToAnEndingAndItsReplayEndsTheSame() throws IOException {
        Path replay = folder.resolve("run.json");

        Result run = cli("run", RUSH, "--bot", "exact", "--record", replay.toString());

        assertThat(run.err).contains("the ending \"champion\"", "hash " + run.hash());
        assertThat(run.status).isZero();
        assertThat(run.rooms()).containsExactly("lobby", "rings", "lobby", "volleys", "lobby", "roof");
        assertThat(cli("replay", replay.toString(), "--game", RUSH)).isEqualTo(run);

        Game game = new Game();
        assertThat(game.load(SampleGame.FOLDER)).isEmpty();
        assertThat(game.playReplay(Files.readString(replay))).isEmpty();
        game.step(Integer.parseInt(run.all("\\{\"tick\":(\\d+),\"hash\"").get(0)));
        assertThat(game.state()).containsEntry("hash", run.hash());
    }

    @Test
    void aFolderAZipAndAGameFileAreTheSameGame() throws IOException {
        Path zip = Files.write(folder.resolve("rush.ZIP"), new SampleGame().zip("rush-1.0/"));
        String played = cli("run", RUSH, "--ticks", "30").out;

        for (String game : List.of(zip.toString(), RUSH + "/game.json")) {
            assertThat(cli("check", game).out.lines()).containsExactly(game + ": ok");
            assertThat(cli("run", game, "--ticks", "30").out).isEqualTo(played).contains("\"room\":\"lobby\"");
        }
    }

    @Test
    void aFinishedRoomIsNoEnding() {
        Result result = cli("run", RUSH, "--bot", "exact", "--ticks", "200");

        assertThat(result.status).isOne();
        assertThat(result.out).contains("\"type\":\"finished\"");
        assertThat(result.err)
                .contains("no ending, in the room \"rings\"", "ran out of ticks at 200", "{\"fight\":\"boss\"}");
    }

    @Test
    void aBotThatIsShutInGivesUpAndSaysSo() throws IOException {
        String game = written(new SampleGame().edit("rooms/lobby.json", "'to':", "'orbs': 1, 'to':"));

        Result result = cli("run", game, "--bot", "exact");

        assertThat(result.status).isOne();
        assertThat(result.err).contains("no new room in 36000 ticks", "with no exit open");
    }

    @Test
    void noDamageIsRecordedInTheReplay() {
        String replay = folder.resolve("run.json").toString();

        Result run = cli("run", RUSH, "--room", "volleys", "--no-damage", "--record", replay);

        assertThat(run.rooms()).containsExactly("volleys");
        assertThat(cli("run", RUSH, "--room", "volleys").rooms()).hasSizeGreaterThan(1);
        assertThat(cli("replay", replay, "--game", RUSH)).isEqualTo(run);
    }

    @Test
    void aReplayAsksForItsOwnGame() throws IOException {
        String replay = folder.resolve("run.json").toString();
        cli("run", RUSH, "--ticks", "5", "--record", replay);
        String other = written(new SampleGame().edit("game.json", "'id': 'rush'", "'id': 'moth'"));

        assertThat(cli("replay", replay).err).contains("this replay is of the game \"rush\"", "--game");
        assertThat(cli("replay", replay, "--game", other))
                .isEqualTo(new Result(
                        1,
                        "",
                        replay + ":1: error: game: this replay is of the game \"rush\", not of \"moth\""
                                + System.lineSeparator()));
    }

    @Test
    void aWrongRoomIsNamed() {
        assertThat(cli("run", RUSH, "--room", "ring").err).contains("unknown room \"ring\". Did you mean \"rings\"?");
    }

    @Test
    void aRoomThatIsGivenByItselfPointsToItsGame() {
        String room = RUSH + "/rooms/rings.json";
        String note = "note: if this is a room of " + SampleGame.FOLDER.resolve("game.json");

        assertThat(cli("check", room).out).contains("unknown model", note);
        assertThat(cli("run", room).err).contains("unknown model", note);
    }

    @Test
    void checkNamesTheRoomsFile() throws IOException {
        String game = written(new SampleGame().edit("rooms/rings.json", "'to': 'lobby'", "'to': 'loby'"));

        Result result = cli("check", game);

        assertThat(result.status).isOne();
        assertThat(result.out)
                .startsWith(Path.of(game, "rooms", "rings.json").toString())
                .containsPattern(":\\d+: error: exits\\[0].to: unknown room \"loby\". Did you mean \"lobby\"\\?");
    }
}
