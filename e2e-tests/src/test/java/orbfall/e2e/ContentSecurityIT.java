package orbfall.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Route;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/**
 * TeaVM's runtime makes its functions from text, which a policy without {@code unsafe-eval} forbids. So the build
 * writes them out ahead.
 */
@Tag("untimed")
class ContentSecurityIT {
    /** Reaches the parts of the game that call on the page. */
    private static void playALittle(GamePage game) {
        game.page.click("orbfall-game");
        game.walk("KeyD", "s.player.at[0] > 4");
        game.page.keyboard().press("Space");
        game.eval("game.step(40).length");
        game.press("map").press("back").press("pause").press("settings").screenshot();
    }

    @Test
    void itPlaysUnderThePolicyInTheDocs() throws IOException {
        try (GamePage game = new GamePage()) {
            String policy = Recipes.with("default-src").strip();
            game.page.route(
                    "**/host-page/",
                    route -> route.fulfill(new Route.FulfillOptions()
                            .setHeaders(Map.of("Content-Type", "text/html", "Content-Security-Policy", policy))
                            .setBody("<!doctype html><script type='module' src='../orbfall.js'></script>"
                                    + "<orbfall-game manual quality='low'></orbfall-game>")));
            game.page.addInitScript(
                    "window.refused = []; addEventListener('securitypolicyviolation', e => refused.push(e.blockedURI))");

            playALittle(game.manual());

            game.page.waitForFunction("() => document.fonts.size === 2");

            assertThat(policy).contains("'wasm-unsafe-eval'").doesNotContain("'unsafe-");
            assertThat((List<?>) game.eval("refused.filter(uri => !uri.endsWith('favicon.ico'))"))
                    .isEmpty();
            assertThat(game.hud("settings").isVisible()).isTrue();
        }
    }
}
