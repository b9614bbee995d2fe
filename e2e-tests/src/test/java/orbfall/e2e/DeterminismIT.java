package orbfall.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Browser;
import java.io.IOException;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

class DeterminismIT {
    @Test
    void chromiumGivesTheSameHashesAsTheJvm() throws IOException {
        assertSameHashes(Browsers.chromium());
    }

    @Test
    @Tag("firefox")
    void firefoxGivesTheSameHashesAsTheJvm() throws IOException {
        try (Browser firefox = Browsers.launchFirefox()) {
            assertSameHashes(firefox);
        }
    }

    private static void assertSameHashes(Browser browser) throws IOException {
        try (GamePage game = new GamePage(browser, 640, 360).manual()) {
            for (String room : Walkthrough.CONTENT.rooms) {
                Walkthrough jvm = Walkthrough.of(room);
                game.page.evaluate("replay => game.playReplay(replay)", jvm.replay());
                Object hashes = game.page.evaluate(
                        "length => Array.from({ length }, () => (game.step(1), game.state().hash))",
                        jvm.hashes().size());
                assertThat(hashes).as(room).isEqualTo(jvm.hashes());
            }
        }
    }
}
