package orbfall.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import orbfall.core.Game;
import orbfall.core.json.BadFileException;
import orbfall.core.lua.LuaFuzzer;
import orbfall.core.lua.LuaSamples;
import orbfall.core.lua.LuaSamples.Sample;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** {@code -Dlua.fuzz=N} compares so many of the fuzzer's scripts, and {@code -Dengines.sweep} all in each engine. */
@Tag("untimed")
class LuaIT {
    private static final int SEEDS = Integer.getInteger("lua.fuzz", 60);
    private static final int SCRIPTS_A_LEVEL = 20;
    private static final boolean IS_SHARE_IN_OTHER_ENGINES = !Boolean.getBoolean("engines.sweep");

    /** What a replay prints and reports as it plays, and then its hash. */
    private static final String PLAY_REPLAY = """
        async (replay) => {
          await game.playReplay(replay);
          const events = game.step(%d).filter(({ type }) => type === 'signal' || type === 'error');
          return [...events.map((event) => event.message ?? event.name), game.state().hash];
        }""";

    @Test
    void chromiumRunsScriptsAsTheJvmDoes() {
        assertSameAsJvm(Tab::chromium, /* isShare= */ false);
    }

    @Test
    @Tag("firefox")
    void firefoxRunsScriptsAsTheJvmDoes() {
        assertSameAsJvm(Tab::firefox, IS_SHARE_IN_OTHER_ENGINES);
    }

    @Test
    @Tag("webkit")
    void webKitRunsScriptsAsTheJvmDoes() {
        assertSameAsJvm(Tab::webKit, IS_SHARE_IN_OTHER_ENGINES);
    }

    @Test
    void onlyAFileWithLuaFetchesIt() {
        String game = """
            {"format": "orbfall-game", "version": 1, "id": "moth", "start": "porch", "rooms": {"porch": "porch.json"}}""";
        Browsers.write("lua-game/game.json", game);
        Browsers.write("lua-game/porch.json", GamePage.level("'name': 'lua'"));
        Browsers.write("lua-game/scripts/hello.lua", "\uFEFFgame.vars.word = 'é' .. args[1]\r\n");
        try (GamePage tab = new GamePage()) {
            List<String> fetched = new ArrayList<>();
            tab.page.onRequest(request -> fetched.add(request.url()));

            tab.embed("manual quality='low' game='../lua-game/game.json'").awaitReady();
            assertThat(fetched)
                    .anyMatch(url -> url.endsWith("porch.json"))
                    .noneMatch(url -> url.contains("assets/lua"));

            Browsers.write("lua-game/porch.json", GamePage.level("""
                'lua': {'hello': 'scripts/hello.lua'}, 'triggers': [{'do': [{'call': 'hello', 'args': [1.5]}]}]"""));
            tab.embed("manual quality='low' game='../lua-game/game.json'").awaitReady();
            assertThat(tab.eval("game.step(2), game.state().vars")).isEqualTo(Map.of("word", "é1.5"));
            assertThat(fetched).filteredOn(url -> url.contains("assets/lua")).hasSize(3);

            fetched.clear();
            tab.manual().load(GamePage.level("'name': 'lua'"));
            assertThat(fetched).noneMatch(url -> url.contains("assets/lua"));
            tab.load(LuaSamples.levelRunning("game.vars.n = 2^10").replace("\"lua\"", "\"\\u006cua\""));
            assertThat(tab.eval("game.step(1), game.state().vars")).isEqualTo(Map.of("n", 1024));
        }
    }

    /** A share leaves out the scripts that take long, and keeps those that go deep, since stacks differ by engine. */
    private static void assertSameAsJvm(Supplier<Tab> engine, boolean isShare) {
        List<String> language = LuaSamples.LANGUAGE.stream().map(Sample::source).toList();
        List<String> runaways = LuaSamples.RUNAWAYS.stream()
                .filter(sample -> !isShare || sample.outcome().contains("200 calls"))
                .map(Sample::source)
                .toList();
        try (Tab tab = engine.get()) {
            tab.manual();
            compare(tab, LuaSamples.levelOf(language), 1);
            compare(tab, LuaSamples.FOUNTAIN, isShare ? 20 : 130);
            compare(tab, LuaSamples.levelRunningInTurn(runaways), runaways.size() + 1);
            for (int first = 0; first < (isShare ? SCRIPTS_A_LEVEL : SEEDS); first += SCRIPTS_A_LEVEL) {
                List<String> scripts = IntStream.range(first, first + SCRIPTS_A_LEVEL)
                        .mapToObj(seed -> new LuaFuzzer(seed, /* usesGame= */ seed % 4 == 3).script())
                        .toList();
                compare(tab, LuaSamples.levelOf(scripts), 1);
                compareRefusals(tab, first);
            }
        }
    }

    private static void compare(Tab tab, String level, int ticks) {
        Game jvm = new Game(1);
        jvm.load(level);
        List<Object> expected = new ArrayList<>();
        for (Map<String, Object> event : jvm.step(ticks)) {
            if (List.of("signal", "error").contains(event.get("type"))) {
                expected.add(event.getOrDefault("message", event.get("name")));
            }
        }
        assertThat(expected.isEmpty()).isEqualTo(level.equals(LuaSamples.FOUNTAIN));
        expected.add(jvm.state().get("hash"));

        List<?> played = (List<?>) tab.call(PLAY_REPLAY.formatted(ticks), jvm.exportReplay());

        assertThat(played.toArray()).as(level).containsExactlyElementsOf(expected);
    }

    private static void compareRefusals(Tab tab, int firstSeed) {
        List<String> scripts = new ArrayList<>(List.of("x = " + "(".repeat(5000)));
        for (int seed = firstSeed; seed < firstSeed + SCRIPTS_A_LEVEL; seed++) {
            scripts.add(new LuaFuzzer(seed, /* usesGame= */ true).brokenScript());
        }
        String level = LuaSamples.levelOf(scripts);
        try {
            new Game().load(level);
            throw new AssertionError("The level was accepted");
        } catch (BadFileException refusal) {
            assertThat(tab.call("level => game.load(level).catch((error) => error.message)", level))
                    .isEqualTo(refusal.getMessage());
        }
    }
}
