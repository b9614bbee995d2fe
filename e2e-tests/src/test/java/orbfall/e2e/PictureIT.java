package orbfall.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.Color;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@Tag("untimed")
class PictureIT {
    @ParameterizedTest
    @ValueSource(strings = {"low", "high"})
    void theCanvasShowsSkyIslandWaterAndWick(String quality) throws IOException {
        try (GamePage game =
                new GamePage().embed("manual quality='" + quality + "'").awaitReady()) {
            hideHud(game);
            assertShowsFirstRoom(game.picture());
            assertThat(game.number("game.stats().drawCalls")).isBetween(10.0, 60.0);
        }
    }

    @Test
    void thePictureFollowsTheRules() throws IOException {
        try (GamePage game = new GamePage().manual().load(GamePage.level("'name': 'Strip'"))) {
            hideHud(game);
            double before = meanColumn(game.picture(), PictureIT::isCloak);
            game.eval("game.step(90, { move: [1, 0] })");
            assertThat(before).isLessThan(240);
            assertThat(meanColumn(game.picture(), PictureIT::isCloak)).isGreaterThan(400);
        }
    }

    @Test
    void aLostContextPausesAndThePictureComesBack() throws IOException {
        try (GamePage game = new GamePage().manual()) {
            Object hash = game.eval("game.step(5); game.state().hash");
            game.eval(
                    "window.gl = game.shadowRoot.querySelector('canvas').getContext('webgl2').getExtension('WEBGL_lose_context'); gl.loseContext()");
            game.page.waitForFunction("game.state().paused");
            assertThat(game.hud("pause-reason").textContent()).contains("graphics");
            game.eval("gl.restoreContext()");
            game.page.waitForFunction("(game.resume(), !game.state().paused)");
            hideHud(game);
            assertShowsFirstRoom(game.picture());
            assertThat(game.eval("game.state().hash")).isEqualTo(hash);
        }
    }

    @Test
    void aDenseScreenIsDrawnPixelForPixelAndFollowsItsSize() {
        try (GamePage game =
                GamePage.phone(400, 300).embed("manual quality='high'").awaitReady()) {
            String size = "(({ width, height }) => [width, height])(game.shadowRoot.querySelector('canvas'))";
            assertThat(game.eval(size)).isEqualTo(List.of(800, 450));

            game.eval("game.style = 'width: 200px; height: 280px'");
            game.awaitFrame();
            game.awaitFrame();
            assertThat(game.eval(size)).isEqualTo(List.of(400, 560));
        }
    }

    /** Each frame is made to cost time by its pixels, so that the test does not depend on the machine. */
    @Test
    void autoDrawsFewerPixelsWhenFramesAreSlow() {
        try (GamePage game = new GamePage(Browsers.chromium(), 1200, 675)) {
            game.page.addInitScript("""
        const request = requestAnimationFrame;
        let now = 0;
        window.canvasWidth = () => window.game?.shadowRoot.querySelector('canvas')?.width ?? 0;
        window.requestAnimationFrame = callback => request(() => callback(now += canvasWidth() / 8));""");
            game.embed("autoplay").awaitReady();
            assertThat(game.number("canvasWidth()")).isEqualTo(1200);

            game.page.waitForFunction("canvasWidth() === 800");
        }
    }

    @Test
    void edgesAreSmoothOnAGpuUnlessThePlayerHasChosenLowQuality() {
        String isSmooth =
                "game.shadowRoot.querySelector('canvas').getContext('webgl2').getContextAttributes().antialias";
        try (GamePage game = new GamePage()) {
            assertThat(game.embed("manual").awaitReady().eval(isSmooth)).isEqualTo(false);

            game.page.addInitScript(GamePage.NAMES_A_GPU);
            assertThat(game.embed("manual").awaitReady().eval(isSmooth)).isEqualTo(true);

            game.eval(
                    "game.importSave(JSON.stringify({ ...JSON.parse(game.exportSave()), settings: { quality: 1 } }))");
            assertThat(game.embed("manual quality='high'").awaitReady().eval(isSmooth))
                    .isEqualTo(false);
        }
    }

    private static void hideHud(GamePage game) {
        game.page.locator(".hud").evaluate("hud => hud.hidden = true");
    }

    private static void assertShowsFirstRoom(BufferedImage picture) {
        Color sky = new Color(picture.getRGB(2, 2));
        assertThat(sky.getBlue()).as("sky").isGreaterThan(sky.getRed() + 40);
        assertThat(share(picture, PictureIT::isGrass)).as("grass").isBetween(0.15, 0.6);
        assertThat(share(picture, PictureIT::isRock)).as("rock").isBetween(0.03, 0.3);
        assertThat(share(picture, PictureIT::isWater)).as("water").isBetween(0.01, 0.15);
        assertThat(share(picture, PictureIT::isCloak)).as("Wick's cloak").isBetween(0.0004, 0.01);
    }

    private static double share(BufferedImage picture, Predicate<Color> colour) {
        return (double) matching(picture, colour).count() / (picture.getWidth() * picture.getHeight());
    }

    private static double meanColumn(BufferedImage picture, Predicate<Color> colour) {
        return matching(picture, colour)
                .map(pixel -> pixel % picture.getWidth())
                .average()
                .orElseThrow();
    }

    private static IntStream matching(BufferedImage picture, Predicate<Color> colour) {
        int width = picture.getWidth();
        return IntStream.range(0, width * picture.getHeight())
                .filter(pixel -> colour.test(new Color(picture.getRGB(pixel % width, pixel / width))));
    }

    private static boolean isGrass(Color c) {
        return c.getGreen() > c.getRed() + 25 && c.getGreen() > c.getBlue() + 50;
    }

    private static boolean isRock(Color c) {
        return c.getRed() < 190 && c.getRed() > c.getGreen() + 25 && c.getGreen() > c.getBlue() + 15;
    }

    private static boolean isWater(Color c) {
        return c.getRed() < 70 && c.getGreen() > 110 && c.getBlue() > 170;
    }

    private static boolean isCloak(Color c) {
        return c.getRed() > 150 && c.getGreen() < 65 && c.getBlue() < 60;
    }
}
