package orbfall.core.check;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import orbfall.core.Room;
import orbfall.core.SampleGame;
import orbfall.core.json.BadFileException;
import orbfall.core.level.GameFiles;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GameCheckTest {
    @Test
    void flagsAndVariablesCountInEveryRoom() {
        assertThat(new SampleGame().verify().warnings()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            game.json | 'start': 'lobby' | 'start': 'loby' | game.json | start: unknown room "loby"
            game.json | 'id': 'rush' | 'id': 'my game' | game.json | id: an id has 1 to 64
            game.json | rooms/rings.json | rooms/ring.json | game.json | rooms.rings: there is no file "rooms/ring.json". Did you mean
            game.json | rooms/rings.json | rooms/Rings.json | game.json | on a web host capitals count
            game.json | rooms/rings.json | ../rings.json | game.json | not the path of a file inside the game's folder
            game.json | 'hall': 'lobby' | 'lobby': 'hall' | game.json | renamed.lobby: a former id cannot
            game.json | 'hero': 'gunner' | 'hero': 'boss' | game.json | hero: a hero must be of the kind "party"
            models.json | 'extends': 'star' | 'extends': 'stra' | models.json | pellet.extends: unknown model "stra"
            models.json | 'addVar': 'beaten' | 'addVar': null | models.json | boss.onDeath[0]: "addVar" cannot be null
            rooms/lobby.json | 'to': 'roof' | 'to': 'island-landing' | rooms/lobby.json | exits[0].to: unknown room
            """)
    void anErrorNamesItsFileAndPlace(String path, String old, String wrong, String file, String message) {
        assertThatThrownBy(new SampleGame().edit(path, old, wrong)::verify)
                .isInstanceOf(BadFileException.class)
                .hasMessageStartingWith(file + ":")
                .hasMessageContaining(message);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            rooms/rings.json | 'flag': 'rings-won' | 'flag': 'ring-won' | rooms/rings.json | exits[0].flag: unknown flag "ring-won". Did you mean "rings-won"?
            rooms/lobby.json | 'to': 'volleys' | 'to': 'rings' | game.json | rooms.volleys: this room cannot be reached: no exit leads to it
            rooms/lobby.json | 'to': 'rings' | 'to': 'rings', 'flag': 'rings-won' | game.json | needs the flag "rings-won", which is set only in rooms that cannot be reached
            rooms/lobby.json | 'to': 'roof' | 'to': 'rings' | game.json | rooms: no ending can be reached
            rooms/rings.json | 'exits' | 'exists' | game.json | rooms.rings: this room cannot be left
            rooms/lobby.json | 'to': 'roof' | 'to': 'roof', 'label': '{$beatn} of 2' | rooms/lobby.json | exits[0].label: unknown variable "beatn". Did you mean "beaten"?
            """)
    void aWarningNamesItsFileAndPlace(String path, String old, String wrong, String file, String message) {
        assertThat(new SampleGame().edit(path, old, wrong).verify().warnings())
                .anySatisfy(
                        warning -> assertThat(warning).startsWith(file + ":").contains(message));
    }

    @Test
    void tooManyRoomsAreRefusedBeforeAnyIsRead() {
        String more = IntStream.range(0, 997)
                .mapToObj(number -> "'r" + number + "': 'missing.json', ")
                .collect(Collectors.joining());

        assertThatThrownBy(new SampleGame().edit("game.json", "'rooms': {", "'rooms': {" + more)::verify)
                .hasMessageEndingWith("rooms: 1001 rooms are more than the limit of 1000")
                .hasMessageNotContaining("missing.json");
    }

    @Test
    void tooLargeAGameIsRefusedBeforeAnyRoomIsRead() {
        String rooms = IntStream.range(0, 17)
                .mapToObj(number -> "\"r" + number + "\": \"" + number + ".json\"")
                .collect(Collectors.joining(", "));
        GameFiles files = new GameFiles() {
            @Override
            public int size(String path) {
                return path.equals(MANIFEST) ? 1000 : 4_000_000;
            }

            @Override
            public String text(String path) {
                assertThat(List.of(path)).as("the files that are read").containsExactly(MANIFEST);
                return """
                        {"format": "orbfall-game", "version": 1, "id": "large", "start": "r0", "rooms": {%s}}""".formatted(rooms);
            }
        };

        assertThatThrownBy(() -> GameCheck.verify(Room.CONTENT, files))
                .hasMessage("game.json: error: the game is larger than the limit of 64 MB");
    }
}
