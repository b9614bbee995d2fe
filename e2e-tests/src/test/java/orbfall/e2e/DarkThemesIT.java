package orbfall.e2e;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.SoftAssertions.assertSoftly;

import java.awt.Color;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** In a dark theme, ground that no lamp lights can be told from the void behind it and from the cliff below it. */
@Tag("untimed")
class DarkThemesIT {
    private static final List<String> DARK_THEMES = List.of("abyss", "night", "forge", "lair", "den");

    /** What WCAG asks of graphics. */
    private static final double AGAINST_THE_VOID = 3;

    /** A lip and the joints of the rock mark this edge too. */
    private static final double AGAINST_THE_CLIFF = 2;

    // Places in the picture, as shares of its width and height. The column is nine tiles from Wick's lantern.
    private static final double COLUMN = 0.15;
    private static final double VOID_ROW = 0.15;
    private static final double GROUND_ROW = 0.46;
    private static final double CLIFF_ROW = 0.68;

    private static final int PATCH = 20;

    @Test
    void unlitGroundStandsOutAndTheAbyssStaysDark() throws IOException {
        try (GamePage game = new GamePage().manual()) {
            for (String theme : DARK_THEMES) {
                game.load(ledge(theme)).page.locator(".hud").evaluate("hud => hud.hidden = true");
                BufferedImage picture = game.picture();
                double sky = luminance(picture, VOID_ROW);
                double ground = luminance(picture, GROUND_ROW);
                double cliff = luminance(picture, CLIFF_ROW);

                assertSoftly(softly -> {
                    softly.assertThat(contrast(ground, sky))
                            .as(theme + ", void")
                            .isGreaterThan(AGAINST_THE_VOID);
                    softly.assertThat(contrast(ground, cliff))
                            .as(theme + ", cliff")
                            .isGreaterThan(AGAINST_THE_CLIFF);
                });
                if (theme.equals("abyss")) {
                    assertThat(sky).as("the Abyss's void").isLessThan(0.01);
                    assertThat(ground).as("the Abyss's ground").isLessThan(0.15);
                }
            }
        }
    }

    /** Bare ground from one side of the picture to the other. */
    private static String ledge(String theme) {
        String rows = String.join(",", Collections.nCopies(6, '"' + "8".repeat(40) + '"'));
        return """
                {"format": "orbfall-level", "version": 1, "theme": "%s", "start": [20, 4, 3], "terrain": [%s]}""".formatted(theme, rows);
    }

    /** The median of a patch, so that a star or a flower does not count. */
    private static double luminance(BufferedImage picture, double row) {
        int left = (int) (COLUMN * picture.getWidth()) - PATCH / 2;
        int top = (int) (row * picture.getHeight()) - PATCH / 2;
        double[] sorted = Arrays.stream(picture.getRGB(left, top, PATCH, PATCH, null, 0, PATCH))
                .mapToObj(Color::new)
                .mapToDouble(
                        c -> 0.2126 * linear(c.getRed()) + 0.7152 * linear(c.getGreen()) + 0.0722 * linear(c.getBlue()))
                .sorted()
                .toArray();
        return sorted[sorted.length / 2];
    }

    private static double linear(int channel) {
        double share = channel / 255.0;
        return share <= 0.04045 ? share / 12.92 : Math.pow((share + 0.055) / 1.055, 2.4);
    }

    private static double contrast(double lighter, double darker) {
        return (lighter + 0.05) / (darker + 0.05);
    }
}
