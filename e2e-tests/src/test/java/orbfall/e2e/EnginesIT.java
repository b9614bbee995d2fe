package orbfall.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.Color;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.function.Supplier;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** The game in each browser engine. */
class EnginesIT {
    private static final String PROGRESS = """
            JSON.stringify([game.state().orbs.run.sort(), game.state().flags.sort(), game.state().player.coins])""";

    @Test
    void chromiumPlays() throws IOException {
        assertPlays("chromium", Tab::chromium);
    }

    @Test
    @Tag("firefox")
    void firefoxPlays() throws IOException {
        assertPlays("firefox", Tab::firefox);
    }

    @Test
    @Tag("webkit")
    void webKitPlays() throws IOException {
        assertPlays("webkit", Tab::webKit);
    }

    @Test
    @Tag("firefox")
    @Tag("webkit")
    @Tag("untimed")
    void aSaveGoesFromEngineToEngineAndGainsAnOrbInEach() {
        List<Supplier<Tab>> engines = List.of(Tab::chromium, Tab::webKit, Tab::firefox, Tab::chromium);
        String save = null;
        Object progress = null;
        for (int orb = 0; orb < engines.size(); orb++) {
            try (Tab tab = engines.get(orb).get()) {
                tab.manual();
                if (save != null) {
                    tab.call("save => game.importSave(save)", save);
                    assertThat(tab.eval(PROGRESS)).isEqualTo(progress);
                }
                tab.eval("""
                        { game.setFlag('Zoë 🌙 %d');
                          game.spawn('coin', game.state().player.at);
                          game.spawn('orb', game.state().player.at, { orbId: %d });
                          game.step(5); }""".formatted(orb, orb));
                progress = tab.eval(PROGRESS);
                save = (String) tab.eval("game.exportSave()");
            }
        }
        assertThat((String) progress)
                .contains("[0,1,2,3]", "Zoë 🌙 0", "Zoë 🌙 3")
                .endsWith(",4]");
    }

    /** The site's own page runs by itself, takes real keys, and draws the room. */
    private static void assertPlays(String name, Supplier<Tab> engine) throws IOException {
        try (Tab tab = engine.get()) {
            tab.open(Browsers.SITE.address());
            tab.eval("game.ready.then(() => game.resume())");
            tab.keyDown("d");
            tab.await("game.state().player.at[0] > 4");
            tab.keyUp("d");

            Path picture = Files.write(Path.of("target", name + ".png"), tab.screenshot());

            assertThat(shareOfGrass(ImageIO.read(picture.toFile())))
                    .as("%s", picture)
                    .isBetween(0.1, 0.9);
        }
    }

    private static double shareOfGrass(BufferedImage picture) {
        int[] pixels = picture.getRGB(0, 0, picture.getWidth(), picture.getHeight(), null, 0, picture.getWidth());
        long green = Arrays.stream(pixels)
                .mapToObj(Color::new)
                .filter(colour -> colour.getGreen() > Math.max(colour.getRed(), colour.getBlue()) + 20)
                .count();
        return (double) green / pixels.length;
    }
}
