package orbfall.core.presentation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import orbfall.core.Room;
import orbfall.core.check.GameCheck;
import orbfall.core.files.GameSource;
import orbfall.core.json.BadFileException;
import orbfall.core.json.Problems;
import orbfall.core.json.Words;
import orbfall.core.level.GameFiles;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PresentationReaderTest {
    /** {@code fields} may use single quotes. */
    private static GameCheck.Result check(String fields) {
        String game = "{'format': 'orbfall-game', 'version': 1, 'id': 'moth', 'start': 'porch', " + fields + ","
                + "'rooms': {'porch': {'terrain': ['22'], 'start': [0.5, 1, 0.5], 'triggers': [{'flag': 'on', 'do':"
                + "[{'setFlag': 'on'}, {'setVar': 'dust', 'value': 1}, {'call': 'end_run'}]}]}}}";
        return GameCheck.verify(
                Room.CONTENT, GameFiles.of(Map.of(GameFiles.MANIFEST, game.replace('\'', '"'), "a.png", "image")));
    }

    @Test
    void aGameThatUsesEveryPartHasNoWarningAndItsImagesArePacked() {
        GameCheck.Result result = check("""
                'tagline': 'Fly', 'poster': 'a.png', 'controls': ['Strike'], 'orbs': ['Pearl'],
                'style': {'panel': '#FFF', 'text': '#222222', 'corners': 'round', 'textFont': 'Serif'},
                'hud': {'counters': ['health', {'var': 'dust', 'as': 'bar', 'max': 9, 'side': 'right'}]},
                'words': {'start.play': 'Go', 'tile.coins': {'one': 'gem', 'other': 'gems'}},
                'map': {'places': {'porch': {'name': 'Porch', 'at': [0, 100], 'rooms': ['porch'], 'done': ['on']}}},
                'credits': [{'heading': 'By', 'names': [{'name': 'Ada', 'image': 'face-rime'}]}]""");

        assertThat(result.warnings()).isEmpty();
        assertThat(result.files()).contains("a.png");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            'poster': 'b.png'                                                | there is no file "b.png"
            'logo': '../a.png'                                               | not the path of a file inside
            'style': {'accent': 'red'}                                       | style.accent: expected a colour
            'style': {'textFont': 'Comic Sans'}                              | Any other font is a file
            'controls': ['strik']                                            | Did you mean "strike"?
            'words': {'start.play': 3}                                       | start.play
            'words': {'tile.coins': {'one': 'gem'}}                          | other
            'hud': {'counters': ['helth']}                                   | Did you mean "health"?
            'hud': {'counters': [{'label': 'Dust'}]}                         | a counter needs either
            'hud': {'counters': [{'var': 'dust', 'as': 'bar'}]}              | a bar needs "max"
            'hud': {'counters': [{'show': 'time', 'as': 'icons'}]}           | can only be a number
            'map': {'places': {}}                                            | a map needs a place
            'map': {'places': {'a': {'name': 'A', 'at': [5, 101]}}}          | map.places.a.at[1]
            'map': {'places': {'a': {'name': 'A', 'at': [5, 5], 'from': ['b']}}}      | unknown place "b"
            'map': {'places': {'a': {'name': 'A', 'at': [5, 5], 'rooms': ['porc']}}}  | Did you mean "porch"?
            'credits': [{'names': [{'name': 'A', 'image': 'face-rim'}]}]     | Did you mean "face-rime"?
            """)
    void aMistakeIsAnErrorThatNamesItsCause(String fields, String cause) {
        assertThatThrownBy(() -> check(fields))
                .isInstanceOf(BadFileException.class)
                .hasMessageContaining(cause);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            'style': {'panel': '#777', 'text': '#fff'}   | the contrast is 4.4 to 1
            'words': {'start.ply': 'Go'}                 | Did you mean "start.play"?
            'words': {'hud.wave': 'Round {wave}'}        | leaves out {count}
            'style': {'acent': '#777'}                   | Did you mean "accent"?
            'hud': {'counters': [{'var': 'dusk'}]}       | Did you mean "dust"?
            """)
    void aLikelyMistakeIsAWarning(String fields, String cause) {
        assertThat(check(fields).warnings()).singleElement().asString().contains(cause);
    }

    @Test
    void contrastIsAsWcagDefinesIt() {
        assertThat(Contrast.between(0x000000, 0xffffff)).isCloseTo(21, within(1e-9));
        assertThat(Contrast.between(0xffffff, 0x0000ff)).isCloseTo(8.592, within(1e-3));
        assertThat(Contrast.between(0x777777, 0xffffff)).isCloseTo(4.478, within(1e-3));
    }

    /** The game itself skips this check, to start sooner. */
    @Test
    void theAdventuresOwnFieldsPassTheCheck() {
        Problems problems = new Problems(GameFiles.MANIFEST);

        Room.CONTENT.withGame(GameSource.open(Path.of("../static/content")), problems);

        assertThat(problems.warnings()).isEmpty();
    }

    @Test
    void everyDrawingThatAGameMayNameExists() throws IOException {
        String art = Files.readString(Path.of("../static/ui/screens/later/art.html"))
                + Files.readString(Path.of("../static/element/poster.html"));
        List<String> drawings = Words.split(Pictures.DRAWINGS, " ");

        assertThat(drawings).allSatisfy(drawing -> assertThat(art).contains("id=\"" + drawing + "\""));
    }
}
