package orbfall.e2e;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

@Tag("untimed")
class ElementIT {
    private static final String BROKEN = GamePage.level("'entities': [{'model': 'sentri', 'at': [3, 1, 1]}]");
    private static final String CAUSE =
            ":3: error: entities[0].model: unknown model \"sentri\". Did you mean \"sentry\"?";

    @Test
    void itFetchesNothingOfTheGameUntilItIsClicked() {
        try (GamePage game = new GamePage()) {
            List<String> requests = new ArrayList<>();
            game.page.onRequest(request -> requests.add(request.url()));
            game.embed("quality='low'").screenshot();
            assertThat(requests).noneMatch(url -> url.contains("assets/"));
            game.page.click("button.play");
            game.awaitReady().page.waitForFunction("game.state().tick > 5");
            assertThat(requests).allMatch(url -> url.startsWith(Browsers.SITE.address()));
        }
    }

    @Test
    void inManualModeTimeMovesOnlyByStep() {
        try (GamePage game = new GamePage().manual()) {
            game.screenshot();
            assertThat(game.number("game.state().tick")).isZero();
            assertThat(game.number("game.step(7); game.state().tick")).isEqualTo(7);
        }
    }

    @Test
    void stepReturnsEventsAndDispatchesEachAfterItsTick() {
        try (GamePage game = new GamePage().manual()) {
            game.load(GamePage.level("'entities': [{'id': 'prize', 'model': 'coin', 'at': [3.5, 1, 1.5]}]"));
            game.eval(
                    "game.addEventListener('orbfall-pickup', event => window.heard = [event.detail.tick, game.state().tick])");
            Object picked = game.eval("game.step(60, { move: [1, 0] }).filter(event => event.type === 'pickup')");
            assertThat(picked)
                    .isEqualTo(List.of(Map.of("type", "pickup", "tick", 16, "entity", "prize", "by", "player")));
            assertThat(game.eval("heard")).isEqualTo(List.of(16, 16));
        }
    }

    @Test
    void aListenerMayCallBackIn() {
        try (GamePage game = new GamePage().manual()) {
            game.load(GamePage.level("'entities': [{'model': 'coin', 'at': [3.5, 1, 1.5]}]"));
            game.eval("game.addEventListener('orbfall-pickup', () => { game.restart(); game.step(2); })");
            game.eval("game.step(40, { move: [1, 0] })");
            assertThat(game.eval("[game.state().player.coins, game.state().tick]"))
                    .isEqualTo(List.of(2, 44));
        }
    }

    @Test
    void aBrokenLevelIsRefusedAndTheRunningGameGoesOn() {
        try (GamePage game = new GamePage().manual()) {
            Object hash = game.eval("game.step(10); game.state().hash");
            assertThatThrownBy(() -> game.load(BROKEN)).hasMessageContaining("level" + CAUSE);
            assertThat(game.eval("game.state().hash")).isEqualTo(hash);
        }
    }

    @Test
    void aBrokenSrcShowsItsErrorInThePageAndAGoodLevelCanFollow() {
        try (GamePage game = new GamePage().serve("mine.json", 200, BROKEN.getBytes(StandardCharsets.UTF_16))) {
            game.embed("manual quality='low' src='mine.json'");
            assertThatThrownBy(game::awaitReady).hasMessageContaining("mine.json" + CAUSE);
            assertThat(game.page.locator("[role=alert]").innerText()).isEqualTo("mine.json" + CAUSE);
            assertThat(game.page.locator("[role=alert]").isVisible()).isTrue();
            assertThat(game.load(GamePage.level("'name': 'Mended'")).eval("game.state().room"))
                    .isEqualTo("Mended");
        }
    }

    @Test
    void theRoomAttributePicksABuiltInRoom() {
        try (GamePage game = new GamePage()) {
            assertThat(game.embed("manual quality='low' room='boneyard'")
                            .awaitReady()
                            .eval("game.state().room"))
                    .isEqualTo("boneyard");
            assertThatThrownBy(game.embed("manual quality='low' room='bonyard'")::awaitReady)
                    .hasMessageContaining("Did you mean \"boneyard\"?");
        }
    }

    @Test
    void aMissingFileIsNamedWithItsStatus() {
        String wasm = Browsers.asset("orbfall.wasm");
        try (GamePage game = new GamePage().serve(wasm, 404, new byte[0]).embed("manual")) {
            assertThatThrownBy(game::awaitReady).hasMessageContainingAll(wasm, "404");
        }
    }

    @Test
    void aBrowserWithoutWebGl2IsToldSo() {
        try (GamePage game = new GamePage()) {
            game.page.addInitScript("HTMLCanvasElement.prototype.getContext = () => null");
            assertThatThrownBy(game.embed("manual")::awaitReady).hasMessageContaining("needs WebGL2");
        }
    }

    @Test
    void wrongArgumentsAreExplained() {
        try (GamePage game = new GamePage().manual()) {
            assertThatThrownBy(() -> game.eval("game.step(-1)")).hasMessageContaining("whole number");
            assertThatThrownBy(() -> game.eval("game.step(1, { jmp: true })"))
                    .hasMessageContaining("Did you mean \"jump\"?");
            assertThat(game.number("game.state().tick")).isZero();
        }
    }

    @Test
    void aLevelsNameIsShownAsText() {
        try (GamePage game = new GamePage().manual().load(GamePage.level("'name': '<img src=x>'"))) {
            game.screenshot();
            assertThat(game.hud("title").textContent()).isEqualTo("<img src=x>");
            assertThat(game.page.locator("img").count()).isZero();
        }
    }

    @Test
    void removingTheElementFreesItsContextAndPuttingItBackStartsAfresh() {
        try (GamePage game = new GamePage().manual()) {
            game.eval(
                    "window.gl = game.shadowRoot.querySelector('canvas').getContext('webgl2'); game.step(9); game.remove()");
            assertThat(game.eval("gl.isContextLost()")).isEqualTo(true);
            game.eval("document.body.append(game)");
            assertThat(game.awaitReady().number("game.state().tick")).isZero();
        }
    }
}
