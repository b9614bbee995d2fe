package orbfall.core.look;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import orbfall.core.Room;
import orbfall.core.check.GameCheck;
import orbfall.core.json.JsonParser;
import orbfall.core.json.Problems;
import orbfall.core.level.GameFiles;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Reads a game's looks and themes as {@code check} does. */
class GameArtTest {
    private static final String BOX = "{'shape': 'box', 'size': 1, 'colour': '#f00'}";

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
            {'parts': [{'shape': 'bal', 'size': 1, 'colour': '#f00'}]}  | parts[0].shape: unknown shape "bal". Did you mean "ball"?
            {'parts': [{'shape': 'box', 'size': 1, 'colour': 'red'}]}   | expected a colour such as
            {'parts': [{'shape': 'box', 'size': 1, 'colour': '#12345g'}]} | expected a colour such as
            {'parts': [{'shape': 'box', 'size': 1, 'color': '#f00'}]}   | colour
            {'parts': [{'shape': 'box', 'size': 0, 'colour': '#f00'}]}  | parts[0].size
            {'parts': [{'shape': 'box', 'size': 1, 'colour': '#f00', 'mirror': true, 'repeat': {'count': 101}}]} | 202 parts
            {'extends': 'ratler'}                                       | Did you mean "rattler"?
            {'extends': 'it'}                                           | in a circle
            {'clips': 'bipd'}                                           | Did you mean "biped"?
            {'clips': {'idle': {'body.turn': [[0, 1, 2]]}}}             | [time, x, y, z]
            {'clips': {'idle': {'body.turn': [[0.5, 0, 0, 0], [0.2, 0, 0, 0]]}}} | body.turn[1][0]
            {'seats': ['nobody']}                                       | unknown look "nobody"
            {'bullet': {}}                                              | colour
            """)
    void aMistakeInALookIsNamed(String look, String cause) {
        assertThatThrownBy(() -> check("'looks': {'it': " + look + "}")).hasMessageContainingAll("looks.it", cause);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
            {'sky': ['#000', '#111']} | a list of 3 colours
            {'backdrop': 'gird'}      | Did you mean "grid"?
            {'skyline': ['tre']}      | Did you mean "tree"?
            {'toSun': [0, 0, 0]}      | the sun is too low
            {'toSun': [1, -1, 0]}     | the sun is too low
            {'extends': 'it'}         | in a circle
            {'music': 'medow'}        | Did you mean "meadow"?
            """)
    void aMistakeInAThemeIsNamed(String theme, String cause) {
        assertThatThrownBy(() -> check("'themes': {'it': " + theme + "}")).hasMessageContainingAll("themes.it", cause);
    }

    @Test
    void aMisspeltFieldEarnsAWarning() {
        assertThat(check("'looks': {'it': {'prts': []}}, 'themes': {'it': {'gruond': '#000'}}")
                        .warnings())
                .anyMatch(warning -> warning.contains("\"parts\""))
                .anyMatch(warning -> warning.contains("\"ground\""));
    }

    @Test
    void aLongChainIsRefusedInEitherOrder() {
        List<String> links = new ArrayList<>(List.of("'n0': {}"));
        for (int i = 1; i < 500; i++) {
            links.add("'n%d': {'extends': 'n%d'}".formatted(i, i - 1));
        }
        String forward = String.join(", ", links);
        Collections.reverse(links);
        String backward = String.join(", ", links);

        assertThatThrownBy(() -> check("'looks': {" + forward + "}")).hasMessageContaining("16 deep");
        assertThatThrownBy(() -> check("'looks': {" + backward + "}")).hasMessageContaining("16 deep");
        assertThatThrownBy(() -> check("'themes': {" + backward + "}")).hasMessageContaining("16 deep");
    }

    @Test
    void aThemeTakesWhatItLeavesOutFromTheOneThatItExtends() {
        GameArt art = artOf(
                "'themes': {'b': {'extends': 'meadow', 'fog': 0}, 'meadow': {'extends': 'meadow', 'ground': '#123'}}");

        assertThat(art.themes().get("b").land().ground()).isEqualTo(0x112233);
        assertThat(art.themes().get("b").land().rock()).startsWith(0xcf9256);
        assertThat(art.themes().get("b").sky().fog()).isZero();
        assertThat(art.musicOf("b")).isEmpty();
        assertThat(art.musicOf("dunes")).isEqualTo("dunes");
    }

    @Test
    void aModelMayHaveOnlyALookThatThereIs() {
        String looks = "'looks': {'cube': {'parts': [" + BOX + "]}}, ";

        assertThat(check(looks + "'models': {'m': {'look': 'cube'}}")
                        .content()
                        .catalog
                        .get("m")
                        .look())
                .isEqualTo("cube");
        assertThatThrownBy(() -> check(looks + "'models': {'m': {'look': 'cbue'}}"))
                .hasMessageContaining("Did you mean \"cube\"?");
    }

    @Test
    void theIndexListsEveryBuiltInTheme() throws IOException {
        String themes = Files.readString(Path.of("../static/content", LookLibrary.THEMES));

        assertThat(Room.CONTENT.catalog.names.assets().themeNames())
                .isEqualTo(JsonParser.parse(themes, new Problems("")).members().keySet());
    }

    private static GameArt artOf(String fields) {
        return check(fields).content().game.art();
    }

    private static GameCheck.Result check(String fields) {
        String game = """
                {'format': 'orbfall-game', 'version': 1, 'id': 'moth', 'start': 'porch', %s,
                 'rooms': {'porch': {'terrain': ['22'], 'start': [0.5, 1, 0.5]}}}""".formatted(fields);
        GameFiles files = GameFiles.of(Map.of(GameFiles.MANIFEST, game.replace('\'', '"')));
        return GameCheck.read(Room.CONTENT, files, name -> false);
    }
}
