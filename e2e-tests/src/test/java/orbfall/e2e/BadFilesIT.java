package orbfall.e2e;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import orbfall.core.Game;
import orbfall.core.input.Button;
import orbfall.core.input.Input;
import orbfall.core.json.BadFileException;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** WebAssembly traps where the JVM throws, so damaged files are tried in the browser too. */
class BadFilesIT {
    private static final Path SEEDS = Path.of("../game-core/src/test/resources/fuzz");
    private static final String ATTRIBUTES = "manual quality='low' seed='0' save-key='none'";
    private static final int CASES_OF_EACH = 60;
    private static final int CASES_A_FRAME = 30;
    private static final int FOUR_MB = 4 * 1024 * 1024;

    /** A number, a flag or a text that is no field's name. */
    private static final Pattern VALUE = Pattern.compile("(?<=[\\[ ])(-?[\\d.]+|true|false|\"[^\"]*\")(?=[,\\] ])");

    private static final List<String> NUMBERS =
            List.of("0", "1", "2", "-1", ".5", "+3", "16", "1e-320", "1000000", "-1000000", "2147483648", "1e400");
    private static final List<String> JUNK = List.of(
            "null",
            "true",
            "[]",
            "{}",
            "[null]",
            "\"\"",
            "\"3\"",
            "\"@self\"",
            "\"player\"",
            "“a”",
            "0,5",
            "[".repeat(70));

    private static GamePage game;

    @BeforeAll
    static void open() {
        game = new GamePage(Browsers.chromium(), 320, 180);
    }

    @AfterAll
    static void close() {
        game.close();
    }

    @Test
    @Tag("untimed")
    void damagedFilesGetTheSameVerdictAsOnTheJvm() throws IOException {
        game.embed(ATTRIBUTES).awaitReady();
        Game jvm = new Game();
        Random random = new Random(1);
        for (String name : List.of("level-scripts", "level-land", "level-boss", "level-brawl", "save", "replay")) {
            String method = name.equals("save") ? "importSave" : name.equals("replay") ? "playReplay" : "load";
            String seed = Files.readString(SEEDS.resolve(name + ".json"));
            List<String> verdicts = new ArrayList<>();
            while (verdicts.size() < CASES_OF_EACH) {
                List<String> files = new ArrayList<>();
                while (files.size() < CASES_A_FRAME) {
                    files.add(damage(seed, random));
                }
                List<?> inBrowser = verdictsInBrowser(method, files);
                for (int i = 0; i < files.size(); i++) {
                    String verdict = verdict(jvm, method, files.get(i));
                    assertThat(inBrowser.get(i)).as("%s", files.get(i)).isEqualTo(verdict);
                    verdicts.add(verdict);
                }
                game.awaitFrame();
            }
            assertThat(verdicts).anyMatch(verdict -> verdict.startsWith("read"));
            assertThat(verdicts).anyMatch(verdict -> verdict.startsWith("refused"));
        }
    }

    @Test
    void aFilePastALimitIsRefusedWithinASecondAndTheGameGoesOn() {
        game.embed(ATTRIBUTES).awaitReady().eval("game.step(10)");
        String row = "'" + "2".repeat(512) + "',";
        String entity = "{'model': 'sentry', 'at': [3.5, 1, 1.5], 'facing': 'west'},\n";
        String hazard = "{'type': 'water', 'min': [5, 0, 0], 'max': [6, 1, 1]},\n";
        String large = GamePage.level("'name': '" + "x".repeat(FOUR_MB) + "'");
        assertRefused("load", large, "limit of 4 MB");
        assertRefused("importSave", large, "limit of 4 MB");
        assertRefused("playReplay", "{\"format\": \"orbfall-replay\", \"level\": " + large + "}", "limit of 4 MB");
        for (String method : List.of("load", "importSave", "playReplay")) {
            assertRefused(method, "[".repeat(100_000), "nested deeper than the limit");
        }
        assertRefused("load", GamePage.level("'terrain': [" + row.repeat(513) + "]"), "513 rows");
        assertRefused(
                "load",
                GamePage.level("'terrain': [" + row.repeat(511) + "'2" + row.substring(1) + "]"),
                "513 columns");
        assertRefused("load", GamePage.level("'entities': [" + entity.repeat(20_001) + "]"), "limit of 20000");
        assertRefused("load", GamePage.level("'hazards': [" + hazard.repeat(2_001) + "]"), "limit of 2000");
    }

    @Test
    @Tag("untimed")
    void aLongReplayOpens() {
        game.embed(ATTRIBUTES).awaitReady().load(GamePage.level("'name': 'Long'"));
        // Ten hours of a stick that never rests, as the packed form has it.
        assertThat(game.eval("""
                async () => {
                  const replay = JSON.parse(game.exportReplay());
                  replay.inputs = btoa('\\xc8\\x64\\x00\\xc7\\x64\\x00'.repeat(5 * 3600 * 60));
                  await game.playReplay(JSON.stringify(replay));
                  game.step(30);
                  return JSON.parse(game.exportReplay()).inputs.slice(0, 2);
                }""")).isEqualTo(List.of(List.of(1, 100, 0, 0), List.of(1, 99, 0, 0)));
    }

    @Test
    void aFetchedLevelIsReadWholeOrRefusedForItsEncoding() {
        String name = "Zoë’s café \uFFFD";
        String level = GamePage.level("'name': '" + name + "'");
        for (String charset : List.of("UTF-8", "UTF-16", "x-UTF-16LE-BOM")) {
            embedEncoded(level, charset).awaitReady();
            assertThat(game.eval("game.state().room")).as(charset).isEqualTo(name);
        }
        for (String charset : List.of("windows-1252", "UTF-16LE", "X-UTF-32LE-BOM")) {
            assertThatThrownBy(embedEncoded(level, charset)::awaitReady)
                    .hasMessageContainingAll(charset + ".json", "encoding", "Save it as UTF-8");
        }
    }

    private static GamePage embedEncoded(String level, String charset) {
        return game.serve(charset + ".json", 200, level.getBytes(Charset.forName(charset)))
                .embed(ATTRIBUTES + " src='" + charset + ".json'");
    }

    private static String damage(String file, Random random) {
        List<MatchResult> values = VALUE.matcher(file).results().toList();
        MatchResult value = pick(values, random);
        int kind = random.nextInt(10);
        if (kind == 0) {
            return file.substring(0, random.nextInt(file.length()));
        }
        List<String> texts = values.stream()
                .map(MatchResult::group)
                .filter(text -> text.startsWith("\""))
                .toList();
        List<String> choices = kind < 3 ? JUNK : value.group().startsWith("\"") ? texts : NUMBERS;
        return file.substring(0, value.start()) + pick(choices, random) + file.substring(value.end());
    }

    private static <T> T pick(List<T> choices, Random random) {
        return choices.get(random.nextInt(choices.size()));
    }

    /** The errors or the warnings, and the hash some ticks later of whichever game is then running. */
    private static String verdict(Game jvm, String method, String file) {
        String verdict = "read ";
        try {
            switch (method) {
                case "load" -> verdict += String.join("\n", jvm.load(file));
                case "playReplay" -> verdict += String.join("\n", jvm.playReplay(file));
                default -> jvm.importSave(file);
            }
        } catch (BadFileException e) {
            verdict = "refused " + e.getMessage();
        }
        jvm.step(30, Input.move(1, 0).with(Button.STRIKE));
        return verdict + " " + jvm.state().get("hash");
    }

    private static List<?> verdictsInBrowser(String method, List<String> files) {
        return (List<?>) game.page.evaluate("""
                async ([method, files]) => {
                  const verdicts = [];
                  for (const file of files) {
                    const verdict = await game[method](file).then(
                      warnings => 'read ' + (warnings ?? []).join('\\n'),
                      error => 'refused ' + error.message);
                    game.step(30, { move: [1, 0], strike: true });
                    verdicts.push(verdict + ' ' + game.state().hash);
                  }
                  return verdicts;
                }""", List.of(method, files));
    }

    private static void assertRefused(String method, String file, String cause) {
        Map<?, ?> outcome = (Map<?, ?>) game.page.evaluate("""
                async ([method, file]) => {
                  const before = game.state();
                  let message;
                  let ms = Infinity;
                  // A busy machine can spoil one timing.
                  for (let tries = 0; tries < 3 && ms >= 1000; tries++) {
                    const began = performance.now();
                    message = await game[method](file).then(() => 'it was read', error => error.message);
                    ms = performance.now() - began;
                  }
                  const isUntouched = game.state().hash === before.hash;
                  game.step(1);
                  return { message, ms, isUntouched, ticks: game.state().tick - before.tick };
                }""", List.of(method, file));
        assertThat((String) outcome.get("message")).contains(cause);
        assertThat(((Number) outcome.get("ms")).doubleValue())
                .as("%s, %s", method, cause)
                .isLessThan(1000);
        assertThat(outcome.get("isUntouched")).isEqualTo(true);
        assertThat(outcome.get("ticks")).isEqualTo(1);
    }
}
