package orbfall.core.lua;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import orbfall.core.Play;
import orbfall.core.Room;
import orbfall.core.check.GameCheck;
import orbfall.core.json.BadFileException;
import orbfall.core.level.GameFiles;
import orbfall.core.level.Realm;
import orbfall.core.script.HostScripts;
import orbfall.core.session.SessionFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** How a level's and a game's {@code lua} is read and checked. */
class LuaReadingTest {
    private static final String GAME = """
        {"format": "orbfall-game", "version": 1, "id": "moth", "start": "porch",
         "lua": {"open": "scripts/open.lua", "greet": "print('game')"},
         "rooms": {"porch": {"terrain": ["222"], "start": [0.5, 1, 0.5], "lua": {"greet": ["local word = 'room'", "print(word)"]},
           "triggers": [{"do": [{"call": "open"}, {"call": "greet"}]},
             {"flag": "opened", "do": [{"if": {"var": "score"}, "then": [{"signal": "seen"}]}]}]}}}""";

    private static GameCheck.Result readGame(String script) {
        return GameCheck.verify(Room.CONTENT, GameFiles.of(Map.of("game.json", GAME, "scripts/open.lua", script)));
    }

    private static Play play(GameCheck.Result game) {
        String room = game.content().room("porch");
        return new Play(SessionFactory.ofLevel(room, "porch", 1, Realm.MAIN, game.content(), new HostScripts())
                        .start())
                .idle(3);
    }

    @Test
    void aGameHasFilesAndARoomMayReplaceItsScripts() {
        GameCheck.Result game = readGame("""
            \uFEFF-- As Notepad saves it.\r
            game.setFlag("opened")\r
            game.vars.score = 1\r
            if false then game.perform({call = "end_run"}) end""");

        assertThat(game.warnings()).isEmpty();
        assertThat(game.files()).contains("scripts/open.lua");
        assertThat(play(game).signals()).containsExactly("room", "seen");
    }

    @Test
    void whatNoScriptSetsIsStillWarnedOf() {
        assertThat(String.join("\n", readGame("game.setFlag('opend')").warnings()))
                .contains("unknown flag \"opened\"", "unknown variable \"score\"", "no ending");
    }

    @Test
    void anErrorInAFileNamesItsLine() {
        assertThatThrownBy(() -> readGame("local a = 1\r\n\r\nif a != 2 then end"))
                .hasMessage("scripts/open.lua:3: error: 'then' expected near \"!=\". Lua writes this as ~=");
        assertThat(LuaPlay.errors(play(readGame("\nerror('no')"))))
                .containsExactly("the script \"open\" failed at line 2 of scripts/open.lua: no");
    }

    @Test
    void anErrorInAListOfLinesNamesTheLineOfTheFile() {
        Room room = Room.flat(3, 3).with("'lua': {'a': [\n'local x',\n'x = = 1']}");

        assertThatThrownBy(room::play)
                .hasMessageStartingWith("test:9: error: lua.a[1]: line 2 of the script: unexpected");
    }

    @ParameterizedTest
    @CsvSource(delimiterString = " => ", quoteCharacter = '`', textBlock = """
        {'wave': ''} => is a built-in function
        {'a': 'scripts/a.lua'} => only a game has files
        {'a': 5} => a script is text, a list of lines, or
        {'a': 'x = 1e'} => malformed number
        {'a': 'if x then'} => 'end' expected at the end of the script
        {'a': 'break'} => is not in a loop
        {'a': 'x = “a”'} => curly quote
        {'a': '\\u001bLuaR'} => line 1 of the script
        'a.lua' => expected an object
        """)
    void badLuaIsRefused(String field, String cause) {
        assertThatThrownBy(Room.flat(3, 3).with("'lua': " + field)::play)
                .isInstanceOf(BadFileException.class)
                .hasMessageContaining(cause);
    }

    @Test
    void aScriptThatIsTooLongOrTooDeepIsRefused() {
        for (String source : List.of(
                " ".repeat(200_001),
                "x = 1" + " + 1".repeat(10_000),
                "x = " + "(".repeat(5000),
                "x = " + "{".repeat(5000),
                "x = " + "- ".repeat(5000) + "1",
                "do ".repeat(5000),
                "a" + ", a".repeat(5000) + " = 1")) {
            assertThatThrownBy(() -> LuaPlay.run(source))
                    .isInstanceOf(BadFileException.class)
                    .hasMessageFindingMatch("limit|too many");
        }
    }

    @Test
    void aMisspeltCallIsOfferedTheScript() {
        Room room = Room.flat(3, 3).with("'lua': {'spiral': ''}, 'triggers': [{'do': [{'call': 'spirl'}]}]");

        assertThat(room.play().session.warnings()).singleElement().asString().contains("Did you mean \"spiral\"?");
    }

    @Test
    void theAnnotationsAndTheManualNameAllThatAScriptCanUse() throws IOException {
        String annotations = Files.readString(Path.of("../static/orbfall.d.lua"));
        String manual = Files.readString(Path.of("../docs/lua.md"));
        List<Object> functions =
                LuaPlay.run("for name in pairs(game) do print(name) end").signals();
        List<Object> fields = LuaPlay.run("""
            local child = game.entity(game.spawn('bat'))
            game.kill(child)
            for name in pairs(child) do print(name) end""").signals();

        assertThat(namesIn(annotations, "(?m)^(?:function )?game\\.(\\w+)")).hasSameElementsAs(functions);
        assertThat(namesIn(annotations.split("\n\n---@class Entity\n", -1)[1].split("\n\n", -1)[0], "@field (\\w+)"))
                .hasSameElementsAs(fields);
        assertThat(namesIn(manual, "`game\\.(\\w+)")).containsAll(functions);
        assertThat(namesIn(manual, "`(\\w+)`")).containsAll(fields);
    }

    private static List<Object> namesIn(String text, String pattern) {
        return Pattern.compile(pattern)
                .matcher(text)
                .results()
                .<Object>map(match -> match.group(1))
                .toList();
    }
}
