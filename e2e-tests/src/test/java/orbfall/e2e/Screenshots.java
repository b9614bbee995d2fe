package orbfall.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Takes the pictures in {@code docs/images} from the rooms' walkthroughs. {@code scripts/screenshots} runs it. */
class Screenshots {
    @ParameterizedTest
    @CsvSource({"island-landing, 1400, landing", "boneyard, 436, boneyard"})
    void take(String room, int tick, String name) throws IOException {
        Walkthrough walkthrough = Walkthrough.of(room);
        assertThat(walkthrough.hashes()).hasSizeGreaterThan(tick);
        try (GamePage game = new GamePage(Browsers.chromium(), 1280, 720)) {
            game.embed("manual quality='high'").awaitReady();
            game.page.evaluate("replay => game.playReplay(replay)", walkthrough.replay());
            game.eval("game.step(" + tick + ")");
            Files.write(Path.of("../docs/images", name + ".png"), game.screenshot());
        }
    }
}
