package orbfall.e2e;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.awt.Color;
import java.io.IOException;
import orbfall.core.level.Realm;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

@Tag("untimed")
class AdventureIT {
    @Test
    void showMePlaysTheRoomAndThenCarriesOnFromWhereThePlayerWas() {
        try (GamePage game = new GamePage().manual()) {
            game.load(GamePage.level(
                    "'entities': [{'id': 'orb', 'model': 'orb', 'at': [4.5, 1, 1.5]}], 'goal': {'take': 'orb'},"
                            + "'walkthrough': [{'wait': 30}]"));
            game.eval("game.step(7, { jump: true }); game.addEventListener('orbfall-orb', () => window.heard = true)");
            String standing = "[game.state().hash, game.exportSave(), window.heard]";
            Object before = game.eval(standing);

            game.press("pause").press("show-me");
            assertThat(game.screen()).isEqualTo("viewer");
            game.hud("pause").waitFor();

            assertThat(game.hud("orb-name").textContent())
                    .as("news of the orb that was shown")
                    .isEmpty();
            assertThat(game.eval(standing)).isEqualTo(before);
        }
    }

    @Test
    void aBrawlKeepsItsBestScoreAndLeavesTheAdventureAlone() {
        try (GamePage game = new GamePage()) {
            String brawl = "manual quality='low' mode='brawl'";
            game.embed(brawl).awaitReady().eval("game.step(220)");
            game.eval(
                    "game.state().entities.filter(e => e.model === 'sentry').forEach(e => game.damage(e.id, 99)); game.step(2)");

            game.embed(brawl).awaitReady();
            assertThat(game.hud("score").innerText()).isEqualTo("0 \u00b7 best 40");

            game.press("pause").press("title").press("confirm").press("other-mode");
            assertThat(game.eval("game.state().room")).isEqualTo("island-landing");
            assertThatThrownBy(game.embed("manual mode='brall'")::awaitReady)
                    .hasMessageContaining("Did you mean \"brawl\"?");
        }
    }

    @Test
    void theSkyTurnsAsABridgeCrossesIntoAnotherWorld() throws IOException {
        try (GamePage game = new GamePage().manual()) {
            Walkthrough crossing = Walkthrough.of("east-bridge", Realm.MAIN, 1);
            game.page.evaluate("replay => game.playReplay(replay)", crossing.replay());
            Color before = new Color(game.picture().getRGB(320, 2));

            game.eval("game.step(" + (crossing.ticks() - 40) + ")");
            Color after = new Color(game.picture().getRGB(200, 2));

            assertThat(game.eval("game.state().world")).isEqualTo("east");
            assertThat(before.getBlue()).isGreaterThan(before.getRed());
            assertThat(after.getRed()).isGreaterThan(after.getBlue());
        }
    }

    @Test
    void aShutGateSaysWhatItNeeds() {
        try (GamePage game = new GamePage().manual()) {
            game.load(
                    GamePage.level(
                            "'exits': [{'min': [3, 1, 1], 'max': [4, 3, 2], 'to': 'lighthouse', 'label': 'Home.', 'orbs': 3, 'tools': ['shield']}]"));
            game.screenshot();

            assertThat(game.hud("label").innerText()).isEqualTo("Home. Needs 3 orbs and the shield.");
        }
    }
}
