package orbfall.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.Color;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.function.Predicate;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** The example game of docs/looks.md, in the browser. */
@Tag("untimed")
class LooksIT {
    static String example() throws IOException {
        String page = Files.readString(Path.of("../docs/looks.md"));
        int start = page.indexOf("```json\n") + "```json\n".length();
        return page.substring(start, page.indexOf("```", start));
    }

    private static double shareOf(BufferedImage picture, Predicate<Color> test) {
        int[] pixels = picture.getRGB(0, 0, picture.getWidth(), picture.getHeight(), null, 0, picture.getWidth());
        return Arrays.stream(pixels).mapToObj(Color::new).filter(test).count() / (double) pixels.length;
    }

    private static boolean isAmber(Color colour) {
        return colour.getRed() > 230 && colour.getGreen() > 150 && colour.getBlue() < 90;
    }

    @Test
    void itIsDrawnInItsOwnThemeWithGlowingBulletsAndAMistakeIsNamed() throws IOException {
        try (GamePage game = new GamePage().manual().load(example())) {
            game.eval("game.step(120)");
            BufferedImage calm = game.picture();
            game.eval("for (let x = 2; x < 11; x++) game.spawn('needle', [x, 1.5, 5.5]); game.step(1)");

            assertThat(shareOf(calm, colour -> colour.getGreen() < 70)).isGreaterThan(0.8);
            assertThat(shareOf(game.picture(), LooksIT::isAmber))
                    .isGreaterThan(shareOf(calm, LooksIT::isAmber) + 0.0005);

            Object refusal = game.page.evaluate(
                    "text => game.load(text).catch(error => error.message)",
                    example().replace("\"taper\"", "\"tapir\""));
            assertThat((String) refusal).contains("looks.turret.parts[0].shape", "Did you mean \"taper\"?");
        }
    }
}
