package orbfall.core.check;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.charset.StandardCharsets;
import java.util.Map;
import orbfall.core.Room;
import orbfall.core.level.GameFiles;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SoundtrackCheckTest {
    private static final String WAV = "RIFF....WAVE";
    private static final Map<String, String> ASSETS =
            Map.of("a.wav", WAV, "page.ogg", "<!doctype html>", "huge.wav", WAV + " ".repeat(16 * 1024 * 1024));
    private static final String SONG = """
            'songs': {'chase': {'tempo': 150, 'root': 0, 'scale': [0, 2, 3, 5, 7, 8, 10], 'leads': ['flute'],
              'pad': 'strings', 'arpeggio': ['harp', '13'], 'bassline': ['bass', '1.'], 'drums': [['kick', '9.']],
              'verses': [{'chords': '15', 'tune': '1-|5.'}]}}""";

    private record Folder(String game) implements GameFiles {
        @Override
        public int size(String path) {
            return path.equals(MANIFEST) || ASSETS.containsKey(path)
                    ? text(path).length()
                    : MISSING;
        }

        @Override
        public String text(String path) {
            return ASSETS.getOrDefault(path, game);
        }

        @Override
        public byte[] bytes(String path) {
            return text(path).getBytes(StandardCharsets.ISO_8859_1);
        }
    }

    private static GameCheck.Result verify(String fields, String actions) {
        String game = """
                {'format': 'orbfall-game', 'version': 1, 'id': 'moth', 'start': 'porch', %s, 'rooms': {'porch': {
                  'terrain': ['222'], 'start': [0.5, 1, 0.5], 'external': {'flags': 'go'},
                  'triggers': [{'flag': 'go', 'do': [%s]}], 'goal': {'min': [2, 1, 0], 'max': [3, 3, 1]}}}}""".formatted(fields, actions == null ? "" : actions);
        return GameCheck.verify(Room.CONTENT, new Folder(game.replace('\'', '"')));
    }

    @Test
    void itKnowsTheGamesSoundsAndPacksAndListsTheirFiles() {
        GameCheck.Result result = verify(
                "'sounds': {'hop': 'a.wav', 'clang': 'a.wav'}, 'soundPacks': {'glass': {'tap': 'a.wav'}}, " + SONG,
                "{'sound': 'hop'}, {'sound': 'clang', 'pack': 'weapons'}, {'sound': 'tap', 'pack': 'glass'},"
                        + " {'sound': 'tap', 'pack': 'actions'}");

        assertThat(result.warnings()).isEmpty();
        assertThat(result.files()).contains("a.wav");
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', quoteCharacter = '`', textBlock = """
            'sounds': {'flutter': 'a.wav'};                    {'sound': 'fluter'};              "flutter"?
            'sounds': {'hop': 'a.wav'};                        {'sound': 'hop', 'pack': 'land'}; in no pack
            'soundPacks': {'glass': {'tink': 'a.wav'}};        {'sound': 'tink', 'pack': 'x'};   the pack "glass"
            'builtInSounds': false;                            {'sound': 'boom'};                sound "boom"
            'sounds': {'a': 'a.wav'}, 'music': {'title': 'a'}; {'sound': 'a'};                   sound "a"
            'cues': {'batt': {}};;                                                               "bat"?
            'cues': {'*': {'events': {'jumpd.x': 'jump'}}};;                                     "jumped"?
            'cues': {'*': {'events': {'jumped': 'jumpp'}}};;                                     "jump"?
            'cues': {'bat': {'animations': {'atack': ''}}};;                                     "attack"?
            'music': {'rooms': {'prch': 'night'}};;                                              "porch"?
            'music': {'endings': {'radiant': ''}};;                                              ending "radiant"
            """)
    void aNameThatStandsForNothingIsWarnedOf(String fields, String actions, String warning) {
        assertThat(verify(fields, actions).warnings())
                .singleElement()
                .asString()
                .contains(warning);
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', quoteCharacter = '`', textBlock = """
            'sounds': {'a': 'b.wav'};                    there is no file "b.wav"
            'sounds': {'a': {'file': 'page.ogg'}};       "page.ogg" is not an Ogg, MP3 or WAV file
            'soundPacks': {'p': {'a': 'huge.wav'}};      "huge.wav" is larger than the limit of 16 MB
            'sounds': {'a': '../a.wav'};                 inside the game
            'sounds': {'a': {'gain': 1}};                either "file" or some "voices"
            'sounds': {'a': {'voices': [{'wave': 'sin', 'gain': 1, 'fade': 1}]}};                 "sine"?
            'sounds': {'a': {'voices': [{'wave': 'sine', 'gain': 1, 'fade': 1, 'hz': [9, 0]}]}};  at least 1
            'soundPacks': {'weapons': {}};               a built-in pack has this name
            'music': {'default': 'a.wav'};               listed as a file in "sounds"
            """)
    void whatCannotBePlayedIsAnError(String fields, String error) {
        assertThatThrownBy(() -> verify(fields, "")).hasMessageContaining(error);
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', quoteCharacter = '`', textBlock = """
            1-|5.;       1-|5;   it has 3 steps
            1-|5.;       1-|G.;  "G" is no note
            '15';        '1-';   each bar needs a chord
            ['flute'];   [];     at least one lead
            'harp';      'hrp';  "harp"?
            , 10];       ];      7 degrees
            '9.';        'x.';   strength
            """)
    void soIsASongThatCannotBeArranged(String right, String wrong, String error) {
        assertThatThrownBy(() -> verify(SONG.replace(right, wrong), "")).hasMessageContaining(error);
    }
}
