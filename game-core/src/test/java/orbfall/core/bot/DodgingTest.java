package orbfall.core.bot;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import orbfall.core.Play;
import orbfall.core.Room;
import orbfall.core.SampleGame;
import orbfall.core.check.GameCheck;
import orbfall.core.level.GameFiles;
import orbfall.core.level.Realm;
import orbfall.core.script.HostScripts;
import orbfall.core.session.SessionFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class DodgingTest {
    private static final int PATIENCE = 6000;

    /** Until the first room is finished, or a life is lost. */
    private static Play play(GameCheck.Result game, String room) {
        Play play = new Play(SessionFactory.ofRoom(room, "game", 0, Realm.MAIN, game.content())
                .start());
        GameBot bot = new GameBot(BotType.EXACT, 0, game.graph());
        while (!play.world().progress.finished && play.player().isAlive() && play.tick() < PATIENCE) {
            play.session.tick(bot.next(play.world()));
        }
        return play;
    }

    @ParameterizedTest
    @ValueSource(strings = {"rings", "volleys"})
    void aBossIsBeatenOnlyByDodging(String room) {
        SampleGame game = new SampleGame();
        Play dodging = play(game.verify(), room);
        game.edit("rooms/" + room + ".json", "'dodge': true", "'dodge': false");
        Play careless = play(game.verify(), room);

        assertThat(dodging.world().progress.finished).isTrue();
        assertThat(careless.player().isAlive()).isFalse();
    }

    @Test
    void itJumpsWhatItCannotStepRoundAndNeverLeavesALedge() {
        Play play = Room.of("222222222222")
                .start(1.5, 1, 0.5)
                .overPit()
                .entity("gun", "dummy", 10.5, 1, 0.5, "'facing': 'west'", """
                        'animations': {'idle': {'ticks': 70, 'events': [{'frame': 5, 'do': [
                          {'spawn': 'star', 'positionOffset': [0.6, 0.2, 0], 'velocity': [0.15, 0, 0]}]}]}}""")
                .with("'walkthrough': [{'dodge': true}, {'wait': 1000}]")
                .play();
        Bot bot = new Bot(BotType.EXACT, 0);

        while (play.tick() < 600) {
            play.session.tick(bot.next(play.world()));
        }

        assertThat(play.events("spawned")).hasSizeGreaterThan(8);
        assertThat(play.damageTo("player")).isEmpty();
        assertThat(play.world().run.falls).isZero();
    }

    @Test
    void itForeseesLuasCurvesAndLeavesNoTraceOfLooking() {
        Room room = Room.flat(9, 7)
                .start(2.5, 1, 3.5)
                .with("""
                        'lua': {'swerve': 'game.steer(self, {-0.1, 0, 0.08 * math.cos(self.age / 8 + game.random())})'},
                        'walkthrough': [{'dodge': true}, {'wait': 1000}]""")
                .model("snake", "'extends': 'star', 'animations': {'idle': {'script': [{'call': 'swerve'}]}}")
                .entity("gun", "dummy", 7.5, 1, 3.5, """
                        'animations': {'idle': {'ticks': 30, 'events': [{'frame': 5, 'do': [
                          {'spawn': 'snake', 'positionOffset': [0, 0.4, 0]}]}]}}""");
        Play play = room.play();
        Bot bot = new Bot(BotType.EXACT, 0);

        while (play.tick() < 300) {
            play.session.tick(bot.next(play.world()));
        }
        Play replay =
                new Play(SessionFactory.ofReplay(play.session.exportReplay(), "replay", Room.CONTENT, new HostScripts())
                        .start());

        assertThat(play.damageTo("player")).isEmpty();
        assertThat(room.play().idle(300).damageTo("player")).isNotEmpty();
        assertThat(replay.idle(300).world().hash()).isEqualTo(play.world().hash());
    }

    @Test
    void theGamesInTheDocsAreFinishedWithoutLosingALife() throws IOException {
        List<String> examples = Pattern.compile("```json\n(.*?)```", Pattern.DOTALL)
                .matcher(Files.readString(Path.of("../docs/games.md")))
                .results()
                .map(match -> match.group(1))
                .toList();

        assertThat(examples).hasSizeGreaterThan(1).allSatisfy(text -> {
            GameCheck.Result game = GameCheck.verify(Room.CONTENT, GameFiles.of(Map.of(GameFiles.MANIFEST, text)));
            for (String room : game.content().rooms) {
                assertThat(play(game, room).world().progress.finished).as(room).isTrue();
            }
        });
    }
}
