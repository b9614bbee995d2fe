package orbfall.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;
import orbfall.core.level.Realm;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/**
 * Each engine plays a few rooms and the last fight, and Chromium the whole adventure and a third of the remixes. With
 * {@code -Dengines.sweep}, each plays the adventure and every remix.
 */
@Tag("untimed")
class DeterminismIT {
    private static final boolean SWEEPS = Boolean.getBoolean("engines.sweep");
    private static final int TICKS_A_SCRIPT = 1500;
    private static final List<Walkthrough> ROOMS = rooms();
    private static final List<Walkthrough> REMIXES = remixes();
    private static final Walkthrough ADVENTURE = Walkthrough.toTwelveOrbs(100);

    @Test
    void chromiumGivesTheSameHashesAsTheJvm() {
        assertSameHashes(Tab::chromium, everything());
    }

    @Test
    @Tag("firefox")
    void firefoxGivesTheSameHashesAsTheJvm() {
        assertSameHashes(Tab::firefox, share());
    }

    @Test
    @Tag("webkit")
    void webKitGivesTheSameHashesAsTheJvm() {
        assertSameHashes(Tab::webKit, share());
    }

    private static List<Walkthrough> everything() {
        return Stream.of(List.of(ADVENTURE), ROOMS, REMIXES)
                .flatMap(List::stream)
                .toList();
    }

    private static List<Walkthrough> share() {
        return SWEEPS ? everything() : ROOMS;
    }

    /** Two games that differ once never agree again, so only a sweep compares any on every tick. */
    private static List<Walkthrough> rooms() {
        List<Walkthrough> games = new ArrayList<>();
        for (String room : List.of("island-landing", "boneyard", "lava-lake", "brawl-meadow")) {
            games.add(Walkthrough.of(room, Realm.MAIN, SWEEPS ? 1 : 25));
        }
        games.add(Walkthrough.of("lamp-room", Realm.MAIN, SWEEPS ? 10 : 50));
        return games;
    }

    private static List<Walkthrough> remixes() {
        List<Walkthrough> games = new ArrayList<>();
        List<String> rooms = Walkthrough.CONTENT.rooms.stream()
                .filter(room -> Walkthrough.CONTENT.room(room).contains("\"worlds\""))
                .toList();
        for (int i = 0; i < 2 * rooms.size(); i += SWEEPS ? 1 : 3) {
            games.add(Walkthrough.of(rooms.get(i / 2), i % 2 == 0 ? "west" : "east", 100));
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

    private static void assertSameHashes(Supplier<Tab> engine, List<Walkthrough> games) {
        try (Tab tab = engine.get()) {
            // Without a GPU, the frames would take longer than the ticks.
            tab.manual().eval("void (window.requestAnimationFrame = () => 0)");
            for (Walkthrough jvm : games) {
                tab.call("replay => game.playReplay(replay)", jvm.replay());
                List<Object> hashes = play(tab, jvm.hashes().size(), jvm.stride());
                assertThat(hashes).as("%s", tab.eval("game.state().room")).isEqualTo(jvm.hashes());
            }
        }
    }
}
