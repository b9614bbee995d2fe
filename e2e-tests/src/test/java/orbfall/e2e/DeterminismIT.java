package orbfall.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Browser;
import java.util.ArrayList;
import java.util.List;
import orbfall.core.level.Realm;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

class DeterminismIT {
    private static final List<Walkthrough> GAMES = games();

    @Test
    void chromiumGivesTheSameHashesAsTheJvm() {
        assertSameHashes(Browsers.chromium());
    }

    @Test
    @Tag("firefox")
    void firefoxGivesTheSameHashesAsTheJvm() {
        try (Browser firefox = Browsers.launchFirefox()) {
            assertSameHashes(firefox);
        }
    }

    /** Two games that differ once never agree again, so the long ones are compared less often than every tick. */
    private static List<Walkthrough> games() {
        List<Walkthrough> games = new ArrayList<>(List.of(Walkthrough.toTwelveOrbs(100)));
        for (String room : List.of("island-landing", "boneyard", "lava-lake", "lamp-room", "brawl-meadow")) {
            games.add(Walkthrough.of(room, Realm.MAIN, 1));
        }
        for (String room : Walkthrough.CONTENT.rooms) {
            if (Walkthrough.CONTENT.room(room).contains("\"worlds\"")) {
                games.add(Walkthrough.of(room, Realm.WEST, 100));
                games.add(Walkthrough.of(room, Realm.EAST, 100));
            }
        }
        return games;
    }

    private static void assertSameHashes(Browser browser) {
        try (GamePage game = new GamePage(browser, 160, 90).manual()) {
            for (Walkthrough jvm : GAMES) {
                game.page.evaluate("replay => game.playReplay(replay)", jvm.replay());
                Object hashes = game.eval("Array.from({ length: %d }, () => (game.step(%d), game.state().hash))"
                        .formatted(jvm.hashes().size(), jvm.stride()));
                assertThat(hashes).as("%s", game.eval("game.state().room")).isEqualTo(jvm.hashes());
            }
        }
    }
}
