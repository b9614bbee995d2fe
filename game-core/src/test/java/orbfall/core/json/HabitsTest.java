package orbfall.core.json;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.stream.Collectors;
import java.util.stream.IntStream;
import orbfall.core.Game;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Files as people type, paste and save them. */
class HabitsTest {
    private static final String LEVEL = """
            {
              "format": "orbfall-level", "version": 1, // a note
              "terrain": ["2222", "22 2"], "start": [0.5, 1, 0.5],
              "entities": [{ "model": "sentry", "at": [3.5, 1, 0.5], "health": 3 }]
            }
            """;

    private static Object hashOf(String level) {
        Game game = new Game();
        assertThat(game.load(level)).isEmpty();
        game.step(5);
        return game.state().get("hash");
    }

    private static String with(String fields) {
        return LEVEL.replace("\"start\"", fields.replace('\'', '"') + ", \"start\"");
    }

    @ParameterizedTest
    @ValueSource(strings = {"\n", "\r\n", "\r"})
    void anyLineEndEndsACommentAndCountsAsOneLine(String end) {
        String level = LEVEL.replace("\n", end);
        assertThat(hashOf(level)).isEqualTo(hashOf(LEVEL));
        assertThatThrownBy(() -> hashOf(level.replace("sentry", "sentri"))).hasMessageStartingWith("level:4:");
    }

    @ParameterizedTest
    @ValueSource(strings = {"\t", "\f", "\u00a0", "\u2009", "\u200b", "\u202f", "\u3000"})
    void anyWhiteSpaceMayLieRoundAPastedSave(String blank) {
        String save = new Game().exportSave();
        Game game = new Game();
        game.importSave(blank + "\n" + save.replace(",", "," + blank) + blank + "\r\n");
        assertThat(game.exportSave()).isEqualTo(save);
    }

    @Test
    void aNoBreakSpaceInTheTerrainIsNoGround() {
        assertThat(hashOf(LEVEL.replace(' ', '\u00a0'))).isEqualTo(hashOf(LEVEL));
    }

    @Test
    void looseNumbersAreReadAndHandedOnAsStrictJson() {
        assertThat(hashOf(LEVEL.replace("0.5", ".5").replace(" 1,", " +1.0,").replace(": 3", ": 03")))
                .isEqualTo(hashOf(LEVEL));
        assertThat(JsonParser.parse("[.5, -.5, +1, 007, -00.10, 0, 1e+2]", new Problems(""))
                        .json())
                .hasToString("[0.5,-0.5,1,7,-0.10,0,1e+2]");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '^', textBlock = """
            : 3    | : "3"       | Write "3" without the quotes
            : 3    | : 3,5       | written with a point
            : 3    | : \u22123   | a plain minus
            : 3    | : NaN       | no NaN
            : 3    | : True      | in lower case
            : 3    | \uff1a3     | (U+ff1a)
            //     | #           | A comment begins with //
            "2222" | 2222        | Put it in quotes
            "2222" | "2\u20262"  | an ellipsis at x = 1
            [0.5,  | [0,5,       | [x, y, z], but found 4
            """)
    void aSlipIsNamed(String right, String wrong, String cause) {
        assertThatThrownBy(() -> hashOf(LEVEL.replace(right, wrong))).hasMessageContaining(cause);
    }

    @ParameterizedTest
    @CsvSource({"' ', is empty", "{\\rtf1, rich text", "PK, zip file", "<!doctype html>, web page", "```json, backticks"
    })
    void anotherKindOfFileIsNamed(String file, String cause) {
        assertThatThrownBy(() -> new Game().importSave(file)).hasMessageContaining(cause);
    }

    @Test
    void aModelWithNoNameIsNotEveryOthersParent() {
        assertThatThrownBy(() -> hashOf(with("'models': {'': {'health': 9}}"))).hasMessageContaining("needs a name");
    }

    @Test
    void aModelThatSpawnsItselfEarnsAWarning() {
        assertThat(new Game().load(with("'models': {'imp': {'onInit': [{'spawn': 'imp'}]}}")))
                .singleElement()
                .asString()
                .contains("models.imp: this model spawns itself");
    }

    @Test
    void aPatchCannotRemoveWhatHasNoId() {
        String level = with("'worlds': {'west': {'remove': ['null']}}");
        Game game = new Game();
        game.load(level);
        String inTheWest = game.exportReplay().replace("\"world\":\"main\"", "\"world\":\"west\"");
        assertThatThrownBy(() -> game.playReplay(inTheWest)).hasMessageContaining("unknown id \"null\"");
    }

    @Test
    @Timeout(value = 20, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
    void aMistakeRepeatedThroughAGeneratedLevelIsReportedQuickly() {
        String entities = IntStream.range(0, 19_000)
                .mapToObj(i ->
                        "{'id': 'tree-number-%d', 'model': 'oak', 'at': [2, 1, 1], 'onUse': [{'kill': 'tree-%d'}]},"
                                .formatted(i, i))
                .collect(Collectors.joining());
        String level = LEVEL.replace("[{", "[" + entities.replace('\'', '"') + "{");
        assertThat(new Game().load(level)).hasSize(201);
    }
}
