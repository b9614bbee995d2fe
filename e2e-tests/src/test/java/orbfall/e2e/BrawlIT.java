package orbfall.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Download;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.Map;
import orbfall.core.Game;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

@Tag("untimed")
class BrawlIT {
    /** Beats each wave of the first arena as it comes, and stops at the offer of boons. */
    static final String WIN_ARENA = """
            for (let tries = 0; !game.state().dialogue; tries++) {
              if (tries > 100) throw new Error('No boon is offered');
              game.step(40);
              const isFoe = ({ model }) => ['sentry', 'spiderling', 'rattler', 'slinger', 'bat'].includes(model);
              game.state().entities.filter(isFoe).forEach(({ id }) => game.kill(id));
            }
            game.step(30).length""";

    @Test
    void aDailyBrawlOffersBoonsCrossesMidnightAndIsProvedByItsReplay() throws IOException {
        try (GamePage game = new GamePage()) {
            game.page.clock().setFixedTime("2028-02-29T23:59:00Z");
            game.embed("manual quality='low'").awaitReady().eval("game.pause()");
            game.press("title").press("daily");
            assertThat(game.hud("daily-date").textContent()).isEqualTo("Tuesday, February 29, 2028");

            game.press("play-daily").eval(WIN_ARENA);
            game.page.clock().setFixedTime("2028-03-01T00:01:00Z");
            assertThat(game.page.locator(".boon-card").count()).isEqualTo(3);
            assertThat(Axe.seriousFaults(game)).isEmpty();
            String name = game.page.locator(".boon-card b").nth(1).textContent().trim();
            game.page.locator(".boon-card").nth(1).click();
            game.eval("game.step(2).length");
            game.picture();
            assertThat(game.hud("boons").getAttribute("aria-label")).isEqualTo("Boons: " + name);

            game.loseEveryLife().awaitPresses();
            int score = (int) game.number("game.state().brawl.score");
            assertThat(game.hud("game-over").innerText()).contains("A new best!", "Tue, Feb 29", name);
            assertThat(game.eval("JSON.parse(localStorage.orbfall).record.daily"))
                    .isEqualTo(List.of(
                            Map.of("date", "2028-02-29", "players", 1, "assisted", false, "score", score, "waves", 4)));

            Download replay = game.page.waitForDownload(() -> game.press("export-replay"));
            Game judge = new Game();
            judge.playReplay(Files.readString(replay.path()));
            judge.step((int) game.number("game.state().tick"));
            assertThat(judge.state()).containsEntry("hash", game.eval("game.state().hash"));
            assertThat(((Map<?, ?>) judge.state().get("brawl")).get("score")).isEqualTo((double) score);

            game.press("daily");
            assertThat(game.hud("daily").innerText()).contains("March 1", "Tue, Feb 29", "4 waves");
            assertThat(Axe.seriousFaults(game)).isEmpty();
            game.press("back").press("resume");
            assertThat(game.eval("JSON.parse(game.exportReplay()).run.seed")).isEqualTo(20280301);
        }
    }
}
