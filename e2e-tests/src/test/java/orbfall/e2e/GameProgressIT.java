package orbfall.e2e;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import orbfall.core.Game;
import orbfall.core.SampleGame;
import orbfall.core.bot.BotType;
import orbfall.core.bot.GameBot;
import orbfall.core.check.GameCheck;
import orbfall.core.level.Realm;
import orbfall.core.session.Session;
import orbfall.core.session.SessionFactory;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** The replays and the saves of a maker's game. */
@Tag("untimed")
class GameProgressIT {
    private static final int PATIENCE = 20_000;

    private static GamePage open(GamePage page, SampleGame game, String folder) throws IOException {
        game.writeTo(Browsers.SERVED.resolve(folder));
        return page.embed("manual quality='low' style='width: 320px' game='../" + folder + "/game.json'")
                .awaitReady();
    }

    private static Session playToTheEnding(SampleGame sample) {
        GameCheck.Result game = sample.verify();
        Session session = SessionFactory.ofRoom("lobby", "rush", 0, Realm.MAIN, game.content())
                .start();
        GameBot bot = new GameBot(BotType.EXACT, 0, game.graph());
        while (session.world().progress.ending == null && session.ticks() < PATIENCE) {
            session.tick(bot.next(session.world()));
        }
        assertThat(session.world().progress.ending).isEqualTo("champion");
        return session;
    }

    @Test
    void aBotsRunOnTheJvmReplaysToTheSameHash() throws IOException {
        Session jvm = playToTheEnding(new SampleGame());
        try (GamePage page = open(new GamePage(), new SampleGame(), "rush")) {
            assertThat(page.page.evaluate("replay => game.playReplay(replay)", jvm.exportReplay()))
                    .as("its warnings")
                    .hasToString("[]");
            page.eval("game.step(" + jvm.ticks() + ").length");

            assertThat(page.eval("game.state().hash")).isEqualTo(jvm.world().hash());
            assertThatThrownBy(() -> page.page.evaluate("replay => game.playReplay(replay)", new Game().exportReplay()))
                    .hasMessageContaining("this replay is of the game \"orbfall\", not of \"rush\"");
        }
    }

    @Test
    void progressOutlastsAnUpdateThatRenamesItsRoom() throws IOException {
        SampleGame updated = new SampleGame()
                .edit("game.json", "'rings':", "'hoops':")
                .edit("game.json", "'hall': 'lobby'", "'rings': 'hoops'")
                .edit("rooms/lobby.json", "'to': 'rings'", "'to': 'hoops'");
        try (GamePage page = open(new GamePage(), new SampleGame(), "rush-1")) {
            page.eval("game.step(70, { move: [0, -1] }).length");
            assertThat(page.eval("game.state().room")).isEqualTo("rings");

            open(page, updated, "rush-2");

            assertThat(page.eval("game.state().room")).isEqualTo("hoops");
            assertThat(page.number("game.state().player.coins")).isOne();
            assertThatThrownBy(() -> page.page.evaluate("save => game.importSave(save)", new Game().exportSave()))
                    .hasMessageContaining("this save is of the game \"orbfall\", not of \"rush\"");
        }
    }
}
