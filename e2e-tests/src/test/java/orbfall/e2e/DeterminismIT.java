package orbfall.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import orbfall.core.level.Realm;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

@Tag("untimed")
class DeterminismIT {
    private static final int TICKS_A_SCRIPT = 1500;
    private static final List<Walkthrough> GAMES = games();

    @Test
    void chromiumGivesTheSameHashesAsTheJvm() {
        assertSameHashes(Tab::chromium);
    }

    @Test
    @Tag("firefox")
    void firefoxGivesTheSameHashesAsTheJvm() {
        assertSameHashes(Tab::firefox);
    }

    @Test
    @Tag("webkit")
    void webKitGivesTheSameHashesAsTheJvm() {
        assertSameHashes(Tab::webKit);
    }

    /** Two games that differ once never agree again, so the long ones are compared less often than every tick. */
    private static List<Walkthrough> games() {
        List<Walkthrough> games = new ArrayList<>(List.of(Walkthrough.toTwelveOrbs(100)));
        for (String room : List.of("island-landing", "boneyard", "lava-lake", "brawl-meadow")) {
            games.add(Walkthrough.of(room, Realm.MAIN, 1));
        }
        games.add(Walkthrough.of("lamp-room", Realm.MAIN, 10));
        for (String room : Walkthrough.CONTENT.rooms) {
            if (Walkthrough.CONTENT.room(room).contains("\"worlds\"")) {
                games.add(Walkthrough.of(room, "west", 100));
                games.add(Walkthrough.of(room, "east", 100));
            }
        }
        return games;
    }

    /** In short scripts, since WebKit takes a page that stays busy for long to have hung. */
    private static List<Object> play(Tab tab, int hashCount, int stride) {
        List<Object> hashes = new ArrayList<>();
        while (hashes.size() < hashCount) {
            int batch = Math.min(hashCount - hashes.size(), TICKS_A_SCRIPT / stride + 1);
            String script = "Array.from({ length: %d }, () => (game.step(%d), game.state().hash))";
            hashes.addAll((List<?>) tab.eval(script.formatted(batch, stride)));
        }
        return hashes;
    }

    private static void assertSameHashes(Supplier<Tab> engine) {
        try (Tab tab = engine.get()) {
            tab.manual();
            for (Walkthrough jvm : GAMES) {
                tab.call("replay => game.playReplay(replay)", jvm.replay());
                List<Object> hashes = play(tab, jvm.hashes().size(), jvm.stride());
                assertThat(hashes).as("%s", tab.eval("game.state().room")).isEqualTo(jvm.hashes());
            }
        }
    }
}
