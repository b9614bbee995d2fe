package orbfall.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.ToIntFunction;
import orbfall.core.json.JsonParser;
import orbfall.core.json.Problems;
import orbfall.core.session.BundledContent;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Listens to the real game through an offline audio context, which stands in for the page's own. */
class SoundIT {
    private static final String TAPE = """
            const rate = 24000;
            const { suspend, resume } = OfflineAudioContext.prototype;
            window.AudioContext = class extends OfflineAudioContext {
              constructor() { super(2, rate * %d, rate); window.tape = this; }
              get state() { return 'running'; }
              async resume() {}
              async suspend() {}
            };
            // Calls cue(i) at each of the times, in seconds, while it renders.
            window.record = async (times, cue) => {
              times.forEach((time, i) => suspend.call(tape, time).then(async () => { await cue(i); resume.call(tape); }));
              const buffer = await tape.startRendering();
              window.peak = (from, to) => Math.max(...[0, 1].map(channel => buffer.getChannelData(channel)
                  .subarray(from * rate, to * rate).reduce((most, sample) => Math.max(most, Math.abs(sample)), 0)));
            };""";

    private static final String COUNT_OSCILLATORS = """
            {
              const { createOscillator } = BaseAudioContext.prototype;
              window.oscillators = 0;
              tape.createOscillator = () => (oscillators++, createOscillator.call(tape));
            }""";

    private static GamePage open(int seconds, int music, int effects) {
        GamePage game = new GamePage();
        game.page.addInitScript(TAPE.formatted(seconds));
        game.page.addInitScript("""
                localStorage.orbfall = JSON.stringify({ format: 'orbfall-save', version: 1, record: { orbs: [] }, runs: {},
                                                        settings: { music: %d, effects: %d } })""".formatted(music, effects));
        game.embed("manual quality='low' style='width: 160px'")
                .awaitReady()
                .page
                .press("orbfall-game", "KeyQ");
        return game;
    }

    /** The names in some files of {@code content/sounds}. */
    private static List<String> namesIn(String... files) throws IOException {
        List<String> names = new ArrayList<>();
        for (String file : files) {
            String text = Files.readString(Path.of("../static/content/sounds", file + ".json"));
            names.addAll(JsonParser.parse(text, new Problems(file)).members().keySet());
        }
        return names;
    }

    private static List<String> effects() throws IOException {
        return namesIn("actions", "creatures", "land", "weapons", "interface");
    }

    private static List<String> themes() {
        return List.copyOf(BundledContent.read().catalog.names.assets().themeNames());
    }

    /** A level in which setting a flag plays the sound of that name, on a channel. */
    private static String jukebox(List<String> sounds, ToIntFunction<String> channel) {
        return GamePage.level("'triggers': "
                + sounds.stream()
                        .map(name -> "{'flag': '%s', 'do': [{'sound': '%s', 'channel': %d}]}"
                                .formatted(name, name, channel.applyAsInt(name)))
                        .toList());
    }

    private static Map<?, ?> peaks(GamePage game, List<String> names, String script) {
        return (Map<?, ?>) game.page.evaluate(script, names);
    }

    @Test
    void noEffectIsSilentOrClips() throws IOException {
        List<String> names = effects();
        try (GamePage game = open(2 * names.size() + 1, 0, 100).load(jukebox(names, name -> 1))) {
            Map<?, ?> peaks = peaks(game, names, """
                    async names => {
                      await record(names.map((name, i) => 2 * i + 0.5), i => { game.setFlag(names[i]); game.step(1); });
                      return Object.fromEntries(names.map((name, i) => [name, peak(2 * i + 0.5, 2 * i + 2.4)]));
                    }""");

            assertThat(peaks)
                    .hasSizeGreaterThan(80)
                    .allSatisfy((name, peak) -> assertThat(((Number) peak).doubleValue())
                            .as("%s", name)
                            .isBetween(0.01, 0.9));
        }
    }

    @Test
    void noSongIsSilentOrClipsInAFight() {
        List<String> themes = themes();
        try (GamePage game = open(6 * themes.size(), 100, 0)) {
            game.page.evaluate(
                    "level => window.level = JSON.parse(level)",
                    GamePage.level("'entities': [{'model': 'sentry', 'at': [5.5, 1, 1.5], 'speed': 0}]"));
            Map<?, ?> peaks = peaks(game, themes, """
                    async themes => {
                      await record(Array.from({ length: 24 * themes.length - 1 }, (_, i) => (i + 1) / 4), async i => {
                        if (i % 24 === 0) await game.load({ ...level, theme: themes[i / 24] });
                        game.step(1);
                      });
                      return Object.fromEntries(themes.map((theme, i) => [theme, peak(6 * i + 3, 6 * i + 6)]));
                    }""");

            assertThat(peaks)
                    .hasSameSizeAs(themes)
                    .allSatisfy((name, peak) -> assertThat(((Number) peak).doubleValue())
                            .as("%s", name)
                            .isBetween(0.1, 0.9));
        }
    }

    @Test
    void everyEffectAtOnceOverTheMusicDoesNotClip() throws IOException {
        List<String> names =
                new ArrayList<>(List.of("boom", "smart_bomb", "slam", "hit_heavy", "hurt", "orb", "finale"));
        names.addAll(effects());
        try (GamePage game =
                open(4, 100, 100).load(jukebox(names.stream().distinct().toList(), names::indexOf))) {
            game.page.evaluate(
                    "names => record([1], () => { names.forEach(name => game.setFlag(name)); game.step(1); })", names);

            assertThat(game.number("peak(0, 4)")).isBetween(0.4, 0.99);
        }
    }

    @Test
    void aPileOfJinglesStopsGrowing() {
        String sixtyJingles = "'triggers': [{'flag': 'go', 'do': [{'repeat': 60, 'do': [{'sound': 'orb'}]}]}]";
        try (GamePage game = open(4, 0, 100)) {
            game.eval(COUNT_OSCILLATORS);
            game.load(jukebox(List.of("orb"), name -> 0)).eval("void (game.setFlag('orb'), game.step(1))");
            double inOne = game.number("oscillators");

            game.load(GamePage.level(sixtyJingles)).eval("void (game.setFlag('go'), game.step(60))");

            assertThat(inOne).isPositive();
            assertThat(game.number("oscillators")).isStrictlyBetween(2 * inOne, 4 * inOne);
        }
    }

    @ParameterizedTest
    @CsvSource({"orb, game_over", "move, boom"})
    void theLastOfAPileOnOneChannelIsHeard(String piled, String last) {
        String pile = "{'repeat': 60, 'do': [{'sound': '%s'}]}, {'sound': '%s'}".formatted(piled, last);
        try (GamePage game = open(2, 0, 100)) {
            game.load(GamePage.level("'triggers': [{'flag': 'go', 'do': [" + pile + "]}]"));

            game.eval("record([0.2, 0.3], () => { game.setFlag('go'); game.step(1); })");

            assertThat(game.number("peak(0.3, 0.8)")).isGreaterThan(0.1);
        }
    }

    @Test
    void quickChangesOfSongDoNotPileUpAndTheLastIsPlayed() {
        List<String> themes = themes();
        try (GamePage game = open(2, 100, 0)) {
            game.eval(COUNT_OSCILLATORS);
            game.page.evaluate("level => window.level = JSON.parse(level)", GamePage.level("'entities': []"));
            List<?> counts = (List<?>) game.page.evaluate("""
                    async themes => {
                      const counts = [];
                      await record([0.6, 0.7, 1.2], async i => {
                        for (const theme of [themes.slice(1, 2), themes.slice(2), []][i]) {
                          await game.load({ ...level, theme });
                          game.step(1);
                        }
                        game.step(1);
                        counts.push(oscillators);
                      });
                      return counts;
                    }""", themes);

            assertThat((int) counts.get(1)).isPositive().isEqualTo(counts.get(0));
            assertThat((int) counts.get(2)).isGreaterThan((int) counts.get(1));
        }
    }

    @ParameterizedTest
    @CsvSource({"1, true", "2, false"})
    void aSoundCutsOffTheOneBeforeItOnItsChannel(int channel, boolean isCutOff) {
        try (GamePage game = open(4, 0, 100)
                .load(jukebox(List.of("game_over", "move"), name -> name.equals("move") ? channel : 1))) {
            game.eval("record([0.2, 0.5], i => { game.setFlag(['game_over', 'move'][i]); game.step(1); })");

            assertThat(game.number("peak(1.8, 2.5)") < 0.005).isEqualTo(isCutOff);
        }
    }

    @Test
    void audioWaitsForAGestureAndComesBackAfterAnInterruptionWhilePlayGoesOn() {
        try (GamePage game = new GamePage()) {
            // A real context, which is kept from starting as a locked one is.
            game.page.addInitScript("""
                    window.locked = true;
                    window.AudioContext = class extends AudioContext {
                      constructor() { super(); window.context = this; if (locked) this.suspend(); }
                      resume() { return locked ? Promise.reject(new Error('not allowed')) : super.resume(); }
                    };""");
            game.openSite().page.keyboard().press("Enter");
            game.page.waitForFunction("game.state().tick > 20 && context.state === 'suspended'");

            for (int interruption = 0; interruption < 2; interruption++) {
                game.eval("locked = false; context.suspend()");
                game.page.keyboard().press("KeyJ");
                game.page.waitForFunction("context.state === 'running'");
            }

            game.eval("game.setAttribute('muted', '')");
            game.page.waitForFunction("context.state === 'suspended'");
            game.eval("game.remove()");
            game.page.waitForFunction("context.state === 'closed'");
        }
    }
}
