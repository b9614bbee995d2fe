package orbfall.e2e;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.microsoft.playwright.options.BoundingBox;
import java.awt.Point;
import java.util.List;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The element's size and looks, under a page's layout and styles. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
@Tag("untimed")
class PageLayoutIT {
    private static final String RESET = "<style>*:where(:not(html, head *)) { all: unset; display: revert }</style>";

    /** One page serves all the layouts, since the poster is enough to measure. */
    private final GamePage layouts = new GamePage().embed("");

    @AfterAll
    void close() {
        layouts.close();
    }

    /** The box of the picture, in a body in which GAME is the bare tag and TEXT is a long article. */
    private BoundingBox lay(String body, int windowWidth) {
        layouts.page.setViewportSize(windowWidth, 600);
        layouts.page.evaluate(
                "html => { document.body.innerHTML = html; document.querySelector('dialog')?.showModal(); }",
                body.replace("GAME", "<orbfall-game></orbfall-game>")
                        .replace("TEXT", "<p>" + "Some words. ".repeat(2000) + "</p>"));
        layouts.awaitFrame();
        layouts.awaitFrame();
        return layouts.page.locator(".poster").boundingBox();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "<div style='display: flex'>GAME</div>",
                "<div style='display: flex'>GAME TEXT</div>",
                "<div style='display: flex'><div>GAME</div>TEXT</div>",
                "<div style='display: flex; flex-direction: column; align-items: center'>GAME</div>",
                "<div style='display: grid; place-items: center; height: 600px'>GAME</div>",
                "<div style='display: grid; grid-template-columns: auto 1fr'>GAME TEXT</div>",
                "<div style='float: right'>GAME</div>TEXT",
                "<orbfall-game style='float: left'></orbfall-game>TEXT",
                "<span style='display: inline-block'>GAME</span>",
                "<orbfall-game style='display: inline'></orbfall-game>",
                "<orbfall-game style='display: contents'></orbfall-game>",
                "<table><tr><td>GAME<td>TEXT</table>",
                "<orbfall-game style='position: absolute; top: 0; right: 0'></orbfall-game>",
                "<div style='position: fixed; bottom: 0'>GAME</div>",
                "<dialog style='padding: 0'>GAME</dialog>",
                "<div style='writing-mode: vertical-rl; display: flex; align-items: start'>GAME</div>",
                RESET + "GAME",
                RESET + "<div style='display: flex; align-items: start'>GAME</div>",
            })
    void itHasAUsefulSizeInAnyLayout(String body) {
        for (int window : List.of(1000, 480)) {
            BoundingBox box = lay(body, window);

            assertThat(box.width).as("width in %d", window).isBetween(320.0, (double) window);
            assertThat(box.height).as("height in %d", window).isCloseTo(box.width * 9 / 16, within(1.0));
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            GAME                                                                                    | 800 | 450
            <div style='width: 160px'>GAME</div>                                                    | 160 |  90
            <div style='width: 160px; display: grid'>GAME</div>                                     | 160 |  90
            <div style='width: 160px; display: flex'>GAME</div>                                     | 160 |  90
            <orbfall-game style='width: 64px'></orbfall-game>                                       |  64 |  36
            <orbfall-game style='width: 1600px'></orbfall-game>                                     | 1600 | 900
            <orbfall-game style='height: 180px'></orbfall-game>                                     | 320 | 180
            <orbfall-game style='width: 400px; height: 900px'></orbfall-game>                       | 400 | 900
            <orbfall-game style='aspect-ratio: 2'></orbfall-game>                                   | 800 | 400
            <orbfall-game style='width: 100%; min-height: 500px'></orbfall-game>                    | 800 | 500
            <orbfall-game style='position: static; max-width: 480px; margin: 9px'></orbfall-game>   | 480 | 270
            <div style='display: flex'><orbfall-game style='width: 160px'></orbfall-game></div>     | 160 |  90
            <div style='display: flex; height: 600px'><orbfall-game style='flex: 1'></orbfall-game> | 800 | 600
            """)
    void aSizeThatThePageGivesIsKept(String body, double width, double height) {
        BoundingBox box = lay(body, 800);

        assertThat(List.of(box.width, box.height)).containsExactly(width, height);
    }

    @ParameterizedTest
    @ValueSource(strings = {"zoom: 2", "transform: scale(2); transform-origin: 0 0"})
    void aFingerAndAMenuKeepTheirPlaceWhenThePageEnlargesIt(String style) {
        try (GamePage game = GamePage.phone(640, 360)
                .embed("manual quality='low' style='width: 320px; " + style + "'")
                .awaitReady()) {
            Fingers fingers = new Fingers(game);
            fingers.put(0, new Point(200, 220));
            assertThat(fingers.middleOfElement(".stick").distance(200, 220)).isLessThan(4);
            fingers.lift(0);

            game.press("pause").openSettings("controls");
            for (int row = 0; row < 6; row++) {
                game.page.keyboard().press("ArrowDown");
                BoundingBox list = game.hud("options").boundingBox();
                assertThat((double) fingers.middleOfElement(".row:focus-within").y)
                        .isBetween(list.y, list.y + list.height);
            }
        }
    }

    @Test
    void thePagesTextStylesChangeNothingInTheGame() {
        try (GamePage game = new GamePage()
                .embed("manual quality='low' style='width: 640px; height: 360px; position: fixed; inset: 0'")
                .awaitReady()) {
            game.press("pause").press("map").page.mouse().move(0, 0);
            byte[] plain = game.screenshot();

            game.eval("""
                    document.dir = 'rtl';
                    game.style.cssText += `writing-mode: vertical-rl; letter-spacing: 9px; word-spacing: 30px;
                        text-transform: uppercase; text-indent: 40px; text-align: right; text-shadow: 2px 2px red;
                        font: italic small-caps 40px/3 serif; color: red; white-space: pre; word-break: break-all;
                        text-decoration: underline; -webkit-text-fill-color: red; fill: red; stroke: red`""");
            assertThat(game.screenshot()).isEqualTo(plain);

            game.eval("game.style.visibility = 'hidden'");
            assertThat(game.hud("map").isVisible()).isFalse();
        }
    }
}
