package orbfall.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.FrameLocator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.AriaRole;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import org.junit.jupiter.api.Test;

/** The element as a page renders, hides, moves and drives it. */
class PageLifecycleIT {
    /** A small game that plays at once, with more of its style given. */
    private static GamePage playing(String style) {
        byte[] level = GamePage.level("'name': 'Strip'").getBytes(StandardCharsets.UTF_8);
        return new GamePage()
                .serve("strip.json", 200, level)
                .embed("autoplay quality='low' src='strip.json' style='width: 320px; " + style + "'")
                .awaitReady();
    }

    private static double ticksInTenFrames(GamePage game) {
        game.awaitFrame();
        double before = game.number("game.state().tick");
        for (int i = 0; i < 5; i++) {
            game.awaitFrame();
        }
        return game.number("game.state().tick") - before;
    }

    private static Object focused(GamePage game) {
        return game.eval("document.activeElement.localName");
    }

    @Test
    void aServerCanImportIt() throws IOException, InterruptedException {
        String script = "console.log(typeof (await import('./orbfall.js')).OrbfallGame)";
        Process node = new ProcessBuilder("node", "--input-type=module", "--eval", script)
                .directory(Browsers.DIST.toFile())
                .redirectErrorStream(true)
                .start();

        assertThat(node.getInputStream()).hasContent("function");
        assertThat(node.waitFor()).isZero();
    }

    @Test
    void aScreenReaderHasItsNameOrThePagesOwn() {
        try (GamePage game = new GamePage().embed("")) {
            game.eval("document.body.insertAdjacentHTML('beforeend', '<orbfall-game aria-label=Brawl>')");

            for (String name : List.of("Orbfall", "Brawl")) {
                assertThat(game.page
                                .getByRole(AriaRole.APPLICATION, new Page.GetByRoleOptions().setName(name))
                                .count())
                        .as(name)
                        .isOne();
            }
        }
    }

    @Test
    void theEnterThatStartsItGoesNoFurther() {
        try (GamePage game = new GamePage().embed("quality='low' style='width: 320px'")) {
            game.eval("window.heard = 0; addEventListener('keydown', () => heard++)");

            game.page.press("orbfall-game", "Enter");

            assertThat(game.awaitReady().number("heard")).isZero();
        }
    }

    @Test
    void timeStandsWhileItCannotBeSeen() {
        try (GamePage game = playing("margin-top: 350px")) {
            ticksInTenFrames(game);
            assertThat(game.number("game.state().tick")).as("below the fold").isZero();

            game.eval("game.scrollIntoView()");
            game.page.waitForFunction("game.state().tick > 0");

            for (String hiding : List.of("display = 'none'", "visibility = 'hidden'", "opacity = '0'")) {
                game.eval("window.shown = game.style.cssText; game.style." + hiding);
                assertThat(ticksInTenFrames(game)).as(hiding).isZero();
                game.eval("game.style.cssText = shown; game.scrollIntoView()");
                assertThat(ticksInTenFrames(game)).as("after " + hiding).isPositive();
            }
            assertThat(game.number("game.shadowRoot.querySelector('canvas').width"))
                    .isEqualTo(320);

            game.eval("game.focus(); scrollTo(0, 0); game.style.marginTop = '2000px'");
            game.page.waitForFunction("game.state().paused");
        }
    }

    @Test
    void thePagesOwnButtonsHandItTheKeys() {
        try (GamePage game = playing("")) {
            assertThat(focused(game)).isEqualTo("body");
            game.eval("document.body.append(window.button = document.createElement('button'))");

            for (String call : List.of("resume()", "restart()", "start()")) {
                game.eval("() => { button.onclick = () => game." + call + "; }");
                game.page.click("body > button");
                assertThat(focused(game)).as(call).isEqualTo("orbfall-game");
            }
            game.eval("game.resume()");
            game.page.keyboard().down("KeyD");
            game.page.waitForFunction("game.state().player.at[0] > 2");
            game.page.keyboard().up("KeyD");

            game.eval("document.addEventListener('focusout', () => game.resume())");
            game.page.keyboard().press("Tab");
            assertThat(focused(game)).as("after Tab").isEqualTo("input");
            game.eval("game.resume()");
            assertThat(focused(game)).as("while typing").isEqualTo("input");
        }
    }

    @Test
    void itPlaysOnAfterAMoveIntoADialogOrAnotherDocument() {
        try (GamePage game = playing("")) {
            game.page.click("orbfall-game");
            game.page.keyboard().down("KeyD");
            game.eval("document.body.append(game)");
            game.awaitFrame();
            assertThat(game.eval("game.state().paused || document.activeElement === game"))
                    .as("it never runs on without the keys")
                    .isEqualTo(true);
            game.page.keyboard().up("KeyD");

            game.eval("""
                    window.dialog = document.body.appendChild(document.createElement('dialog'));
                    dialog.append(game);
                    dialog.showModal();
                    game.resume();""");
            assertThat(ticksInTenFrames(game)).isPositive();
            game.page.keyboard().press("Escape");
            assertThat(game.eval("[dialog.open, game.state().paused]")).isEqualTo(List.of(true, true));

            game.eval("""
                    dialog.close();
                    const frame = Object.assign(document.createElement('iframe'), { width: 400, height: 220 });
                    document.body.appendChild(frame).contentDocument.body.append(game);
                    game.resume();""");
            assertThat(ticksInTenFrames(game)).isPositive();
            FrameLocator frame = game.page.frameLocator("iframe");
            assertThat(frame.locator(".viewport > canvas").boundingBox().height).isEqualTo(180);
            assertThat(frame.locator("[data-hud=pause]").isVisible()).isFalse();
        }
    }
}
