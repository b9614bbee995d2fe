package orbfall.core.check;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import orbfall.core.Game;
import orbfall.core.Play;
import orbfall.core.Room;
import orbfall.core.input.Input;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The mistakes that do not keep a level from loading, as {@code load} reports them. */
class LevelCheckTest {
    /** A level of 12 x 5 tiles at height 1, with a gap at x = 10, whose own fields are on line 2. */
    private static String level(String fields) {
        String terrain = String.join(", ", Collections.nCopies(5, "'2222222222.2'"));
        String head =
                "{'format': 'orbfall-level', 'version': 1, 'terrain': [" + terrain + "], 'start': [1.5, 1, 2.5],\n";
        return (head + fields + "}").replace('\'', '"');
    }

    private static List<String> warnings(String fields) {
        return new Game().load(level(fields));
    }

    private static void assertWarns(String fields, String expected) {
        assertThat(warnings(fields))
                .singleElement()
                .asString()
                .startsWith("level:2: warning: ")
                .contains(expected.replace('\'', '"'));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            {'setFlag': 'open'}, {'if': {'flag': 'opne'}}      | do[1].if.flag: unknown flag 'opne'. Did you mean 'open'?
            {'setFlag': 'open'}, {'setFlag': 'Open', 'on': false} | unknown flag 'Open'. Did you mean 'open'?
            {'sound': 'cion'}                                  | do[0].sound: unknown sound 'cion'. Did you mean 'coin'?
            {'sound': 'coin', 'pack': 'land'}                  | is in the pack 'actions', not 'land'
            {'spawn': 'star', 'isProjectile': true, 'hitSoundName': 'stba'} | unknown sound 'stba'. Did you mean 'stab'?
            {'call': 'smart_bmob'}                             | do[0].call: unknown function 'smart_bmob'. Did you mean 'smart_bomb'?
            {'say': 'Press {jupm}'}                            | unknown prompt 'jupm'. Did you mean 'jump'?
            {'talk': ['Hello', 'Press {Use}']}                 | talk[1]: unknown prompt 'Use'. Did you mean 'use'?
            {'say': 'Press { use }'}                           | unknown prompt ' use '
            {'kill': 'palyer'}                                 | unknown entity 'palyer'. Did you mean 'player'?
            {'damage': 1}                                      | do[0].target: '@self' does nothing here
            {'call': 'throw'}                                  | 'throw' does nothing here
            {'spawn': 'sentry', 'at': [60, 1, 2]}              | do[0].at: this is off the map
            {'addHazard': {'type': 'spikes', 'min': [5, 0, 0], 'max': [6, 1, 5]}} | addHazard: this is buried
            """)
    void aMistakeInAScriptEarnsAWarning(String actions, String expected) {
        assertWarns("'triggers': [{'do': [" + actions + "]}]", expected);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            {'call': 'arc', 'args': {'gravty': 0.1}}      | unknown field 'gravty'. Did you mean 'gravity'?
            {'call': 'orbit', 'args': {'radius': 40}}     | args.radius: this counts as 16
            {'call': 'wave', 'args': {'period': '30'}}    | args.period: this counts as 60
            {'call': 'homing', 'args': 0.1}               | args: this is ignored
            {'call': 'muster', 'args': {'model': 'bta'}}  | args.model: unknown model 'bta'. Did you mean 'bat'?
            {'call': 'muster'}                            | muster needs a model
            """)
    void aMistakeInAFunctionsArgumentsEarnsAWarning(String call, String expected) {
        assertWarns("'models': {'it': {'onUse': [" + call + "]}}", expected);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            'gate', 'at': [6, 1, 2], 'when': ['levre']                  | when[0]: unknown flag or fixture 'levre'. Did you mean 'lever'?
            'gate', 'at': [6, 1, 2], 'when': 'guard'                    | 'guard' is never on
            'gate', 'at': [6, 1, 2], 'flag': 'open'                     | flag: this is never set
            'crate', 'at': [6, 1, 2], 'when': 'lever'                   | when: only a gate
            'sentry', 'at': [6, 1, 2], 'weapon': 'apple'                | 'apple' is no weapon
            'sentry', 'at': [6, 1, 2], 'animations': {'atack': {}}      | animations.atack: unknown animation 'atack'. Did you mean 'attack'?
            'sentry', 'at': [6, 1, 2], 'animations': {'flnch': null}    | Did you mean 'flinch'?
            'sentry', 'at': [6, 1, 2], 'animations': {'attack': {'hits': [{'from': 0, 'hitSoundName': 'clnag'}]}} | Did you mean 'clang'?
            'knife', 'at': [6, 1, 2], 'hitSoundName': 'coin'            | is in the pack 'actions', not 'weapons'
            'sign', 'at': [6, 1, 2], 'label': 'Press {jupm}'            | label: unknown prompt 'jupm'. Did you mean 'jump'?
            'sentry', 'at': [90, 1, 2]                                  | at: this is off the map (x from 0 to 12, z from 0 to 5), so it is removed
            'sentry', 'at': [6, 1, -3]                                  | at: this is off the map (x from 0 to 12, z from 0 to 5), so it falls
            'sentry', 'at': [10.5, 1, 2]                                | there is no ground under this
            'crate', 'at': [14, 1, 2]                                   | so it falls
            'orb', 'at': [20, 1, 2]                                     | so it is out of reach
            'orb', 'at': [6, 100, 2]                                    | far above the map
            'plate', 'at': [6, 0, 2]                                    | this is buried
            """)
    void aMistakeInAPlacementEarnsAWarning(String placement, String expected) {
        assertWarns(
                "'entities': [{'id': 'lever', 'model': 'switch', 'at': [3, 1, 1], 'flag': 'open'},"
                        + " {'id': 'guard', 'model': 'dummy', 'at': [8, 1, 1]}, {'model': " + placement + "}]",
                expected);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            'triggers': [{'do': [{'setFlag': 'open'}]}], 'exits': [{'min': [8, 0, 0], 'max': [9, 4, 5], 'to': 'lighthouse', 'flag': 'opne'}] | exits[0].flag: unknown flag 'opne'. Did you mean 'open'?
            'exits': [{'min': [8, 0, 0], 'max': [9, 4, 5], 'to': 'lighthouse', 'flag': 'brawl-moves-on'}] | unknown flag
            'exits': [{'min': [8, 0, 0], 'max': [9, 4, 5], 'to': 'lighthouse', 'label': '{mpa}'}] | Did you mean 'map'?
            'exits': [{'min': [8, 0, 0], 'max': [9, 1, 5], 'to': 'lighthouse'}] | exits[0]: this is buried
            'triggers': [{'flag': 'open', 'do': []}] | triggers[0].flag: unknown flag 'open'
            'triggers': [{'area': {'min': [40, 0, 0], 'max': [41, 4, 5]}, 'do': []}] | triggers[0].area: this is off the map
            'waves': [{'area': {'min': [4, 0, 0], 'max': [5, 0.5, 5]}, 'entities': []}] | waves[0].area: this is buried
            'hazards': [{'type': 'water', 'min': [5, 0, 0], 'max': [7, 0.7, 5]}] | hazards[0]: this is buried, so nothing can touch it: its top is at y = 0.7, and the ground
            'hazards': [{'type': 'water', 'min': [50, 0, 0], 'max': [52, 2, 5]}] | hazards[0]: this is off the map
            'entities': [{'id': 'f', 'model': 'float', 'at': [6, 0, 2]}], 'hazards': [{'type': 'water', 'min': [5, 0, 0], 'max': [7, 2, 5], 'waterFloats': ['f'], 'flagFloats': ['up']}] | flagFloats[0]: unknown flag 'up'
            'entities': [{'id': 'o', 'model': 'orb', 'at': [100, 1, 2]}], 'goal': {'take': 'o'} | entities[0].at: this is off the map
            'entities': [{'id': 'o', 'model': 'dummy', 'at': [5, 1, 2]}], 'goal': {'take': 'o'} | goal.take: this goal cannot be met
            'entities': [{'id': 'o', 'model': 'sword', 'at': [5, 1, 2], 'fixed': true}], 'goal': {'take': 'o'} | this goal cannot be met
            'goal': {'min': [5, 0, 40], 'max': [6, 2, 41]} | goal: this is off the map
            'brawl': {'spots': [[10.5, 1, 2]], 'foes': [{'model': 'sentry'}]} | spots[0]: there is no ground under this
            'walkthrough': [{'go': [50, 2]}] | walkthrough[0]: this is off the map
            """)
    void aMistakeInTheRoomEarnsAWarning(String fields, String expected) {
        assertWarns(fields, expected);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            'a': {'extends': 'keg', 'contents': ['coin', 'a', 'a']}                    | 'a' > 'a'
            'a': {'onInit': [{'spawn': 'b'}]}, 'b': {'onInit': [{'spawn': 'a'}]}       | 'a' > 'b' > 'a'
            'a': {'prize': ['b']}, 'b': {'onKill': [{'if': {}, 'else': [{'spawn': 'a'}]}]} | 'a' > 'b' > 'a'
            'a': {'animations': {'idle': {'events': [{'frame': 0, 'do': [{'spawn': 'a'}]}]}}} | 'a' > 'a'
            'a': {'onInit': [{'call': 'muster', 'args': {'model': 'a'}}]}              | 'a' > 'a'
            'flame': {'extends': 'flame', 'onKill': [{'spawn': 'firepot'}]}            | 'flame' > 'firepot' > 'flame'
            'speech': {'extends': 'speech', 'onInit': [{'say': 'Again'}]}              | 'speech' > 'speech'
            """)
    void aCycleOfContentsOrSpawnsEarnsAWarning(String models, String cycle) {
        assertWarns("'models': {" + models + "}", "The cycle is " + cycle);
    }

    @Test
    void aCycleIsFoundHoweverLongItIs() {
        int length = 30_000;
        String models = IntStream.range(0, length)
                .mapToObj(i -> "'m" + i + "': {'contents': ['m" + (i + 1) % length + "']}")
                .collect(Collectors.joining(", "));

        assertWarns("'models': {" + models + "}", "'m5' > ... > 'm0'");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "'external': {'flags': ['paid'], 'functions': ['pay'], 'sounds': ['till'], 'entities': ['guest']},"
                        + " 'triggers': [{'flag': 'paid', 'do': [{'call': 'pay', 'args': 3}, {'sound': 'till', 'pack': 'shop'}, {'kill': 'guest'}]}]",
                "'models': {'a': {'respawns': true, 'onKill': [{'spawn': 'b'}]}, 'b': {'contents': ['a']}}",
                "'external': {'animations': ['bow']}, 'models': {'a': {'animations': {'bow': {}}}}",
                "'models': {'a': {'animations': {'bow': {}, 'death_burn': {}}}, 'b': {'extends': 'a', 'kind': 'enemy', 'moves': ['bow']}}",
                "'models': {'a': {'contents': ['b', 'c']}, 'b': {'contents': ['d']}, 'c': {'contents': ['d']}, 'd': {}}",
                "'triggers': [{'do': [{'say': '{move}, {up} or {map}. Let {x} be {1, 2} or {}'}, {'sound': 'coin', 'pack': 'actions'}]}]",
                "'triggers': [{'flag': 'far', 'do': []}], 'worlds': {'east': {'add': {'triggers': [{'do': [{'setFlag': 'far'}]}]}}}",
                "'hazards': [{'type': 'water', 'min': [5, 0, 0], 'max': [7, 0.7, 5], 'tide': {'rise': 1, 'period': 90}}]",
                "'hazards': [{'type': 'hole', 'min': [0, -6, 0], 'max': [12, -2, 5]}]",
                "'entities': [{'model': 'platform', 'at': [14, 1, 2], 'path': [[7, 0, 0]]}, {'model': 'sentry', 'at': [14, 1.4, 2]},"
                        + " {'id': 'o', 'model': 'orb', 'at': [21, 2, 2]}], 'goal': {'take': 'o'}",
                "'entities': [{'model': 'bat', 'at': [10.5, 3, 2]}, {'id': 'p', 'model': 'pot', 'at': [5, 1, 2]}], 'goal': {'take': 'p'}",
                "'entities': [{'model': 'spring', 'at': [5, 1, 2], 'power': 1}, {'model': 'orb', 'at': [5, 40, 2]}]"
            })
    void aCorrectLevelEarnsNone(String fields) {
        assertThat(warnings(fields)).isEmpty();
    }

    @Test
    void aFunctionThatTheHostHasDefinedNeedsNoDeclaring() {
        Game game = new Game();
        game.defineScript("pay", context -> {});

        assertThat(game.load(level("'triggers': [{'do': [{'call': 'pay'}]}]"))).isEmpty();
    }

    @Test
    void anUnknownConditionCountsAsFalse() {
        Play play = Room.flat(4, 3)
                .with(
                        "'triggers': [{'do': [{'if': {'flgas': 'open'}, 'then': [{'setFlag': 'then'}], 'else': [{'setFlag': 'else'}]}]}]")
                .play();
        play.hold(Input.NONE, 2);

        assertThat(play.world().run.flags).containsExactly("else");
        assertThat(play.session.warnings()).singleElement().asString().contains("Did you mean \"flag\"?");
    }

    @Test
    void loadChecksAllThreeWorldsAndSaysEachThingOnce() {
        assertThat(warnings("""
                'entities': [{'id': 'lever', 'model': 'switch', 'at': [3, 1, 1]},
                  {'model': 'gate', 'at': [6, 1, 2], 'when': 'lever', 'helth': 1}],
                'worlds': {'west': {'remove': ['lever']},
                  'east': {'theme': 'frge'}}"""))
                .satisfiesExactly(
                        all -> assertThat(all).startsWith("level:3: warning: entities[1]: unknown field"),
                        east -> assertThat(east)
                                .startsWith("level:5: warning: theme: in the east world, this is an error")
                                .contains("Did you mean \"forge\"?"),
                        west -> assertThat(west)
                                .startsWith("level:3: warning:")
                                .contains("in the west world, unknown flag or fixture"));
    }

    @Test
    void theEditorsExamplesEarnNone() throws IOException {
        try (Stream<Path> examples = Files.list(Path.of("../static/editor/examples"))) {
            assertThat(examples.toList())
                    .isNotEmpty()
                    .allSatisfy(file ->
                            assertThat(new Game().load(Files.readString(file))).isEmpty());
        }
    }
}
