package orbfall.core.level;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import orbfall.core.Game;
import orbfall.core.Play;
import orbfall.core.Room;
import orbfall.core.Share;
import orbfall.core.json.BadFileException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class LevelReaderTest {
    private static void assertRefused(Room room, String... parts) {
        assertThatThrownBy(room::play).isInstanceOf(BadFileException.class).hasMessageContainingAll(parts);
    }

    private static Room room() {
        return Room.flat(4, 3);
    }

    @Test
    void fourFieldsMakeALevel() {
        String level =
                "{\"format\": \"orbfall-level\", \"version\": 1, \"terrain\": [\"2\"], \"start\": [0.5, 1, 0.5]}";
        assertThat(new Game().load(level)).isEmpty();
    }

    @Test
    void allErrorsComeTogetherEachWithItsLinePathAndNearestValue() {
        String level = """
                {
                  "format": "orbfall-level", "version": 1,
                  "terrain": ["222", "2?2"],
                  "start": [0.5, 1],
                  "hazards": [{ "type": "watter", "min": [3, 0, 1], "max": [2, 1, 2] }],
                  "entities": [{ "model": "sentri", "at": [1, 1, 1], "health": "lots" }]
                }""";
        assertThatThrownBy(() -> new Game().load(level))
                .hasMessageContainingAll(
                        "level:3: error: terrain[1]: \"?\" at x = 1 is not a height",
                        "level:4: error: start: expected 3 numbers: [x, y, z]",
                        "level:5: error: hazards[0].type: unknown value \"watter\". Did you mean \"water\"?",
                        "level:5: error: hazards[0].min: its x is 3, which is above the 2 of max",
                        "level:6: error: entities[0].model: unknown model \"sentri\". Did you mean \"sentry\"?",
                        "level:6: error: entities[0].health: expected a number, but found text");
    }

    @Test
    void aListInPlaceOfAnObjectIsOneError() {
        assertThatThrownBy(room().with("'player': ['icicle']")::play)
                .message()
                .hasLineCount(1)
                .endsWith("player: expected an object, but found a list");
    }

    @Test
    void anUnknownFieldIsAWarning() {
        Play play = room().entity("a", "sentry", 3, 1, 1, "'helth': 2")
                .with("'colour': 1")
                .play();
        assertThat(play.session.warnings())
                .hasSize(2)
                .anyMatch(line -> line.endsWith("entities[0]: unknown field \"helth\". Did you mean \"health\"?"))
                .anyMatch(line -> line.endsWith("warning: unknown field \"colour\"."));
    }

    @Test
    void raggedRowsAndAnyLetterCaseAreRead() {
        Play play = Room.of("22A", "22 2", "2")
                .entity("a", "dummy", 3.5, 1, 1.5, "'facing': 'WEST'")
                .play();
        Terrain terrain = play.world().terrain;
        assertThat(List.of(terrain.top(2, 0), terrain.top(2, 1), terrain.top(3, 2)))
                .containsExactly(5.0, Terrain.VOID, Terrain.VOID);
        assertThat(play.entity("a").body.facing.x).isEqualTo(-1);
    }

    @Test
    void modelsExtendInAnyOrderAndPlacementsOverrideThem() {
        Play play = room().model("captain", "'extends': 'guard', 'speed': 0.5")
                .model("guard", "'extends': 'sentry', 'health': 9")
                .entity("a", "captain", 3, 1, 1)
                .entity("b", "captain", 3, 1, 2, "'health': 2")
                .play();
        assertThat(play.entity("a").vitals.health).isEqualTo(9);
        assertThat(play.entity("a").model.look()).isEqualTo("sentry");
        assertThat(play.entity("b").vitals.health).isEqualTo(2);
        assertThat(play.entity("b").model.ai().speed()).isEqualTo(0.5);
    }

    @Test
    void aLevelMayChangeABuiltInModelForItselfAlone() {
        assertThat(room().model("wick", "'extends': 'wick', 'health': 1").play().player().vitals.health)
                .isEqualTo(1);
        assertThat(room().play().player().vitals.health).isEqualTo(5);
    }

    @Test
    void nonsenseIsRefused() {
        assertRefused(room().model("a", "'extends': 'b'").model("b", "'extends': 'a'"), "models.b.extends", "circle");
        assertRefused(room().entity("a", "pot", 1, 1, 1).entity("a", "pot", 2, 1, 1), "entities[1].id", "already");
        assertRefused(room().entity("player", "pot", 1, 1, 1), "entities[0].id", "keeps \"player\"");
        assertRefused(room().entity("a", "pot", 1, 1, 1, "'contents': ['coim']"), "contents[0]", "\"coin\"?");
        assertRefused(room().entity("a", "pot", 1, 1, 1, "'mode': 3"), "entities[0].mode", "pickup 4");
        assertRefused(room().entity("orb", "orb", 1, 1, 1).with("'goal': {'take': 'orbb'}"), "goal.take", "\"orb\"?");
        assertRefused(room().start(9, 1, 1), "start: there is no ground under it");
        assertRefused(
                room().hazard("'id': 'wet', 'type': 'water', 'min': [0, 0, 0], 'max': [2, 2, 2]"),
                "start: it is inside the hazard \"wet\"");
    }

    @Test
    void otherFilesAndNewerVersionsAreNamedAsSuch() {
        assertRefused(room().with("'version': 2"), "from a newer Orbfall");
        assertThatThrownBy(() -> new Game().load(new Game().exportReplay())).hasMessageContaining("orbfall-replay");
        assertThatThrownBy(() -> new Game().load("[]")).hasMessageContaining("expected an object");
    }

    @Test
    void eachLimitIsNamed() {
        assertRefused(Room.flat(513, 1), "513 columns", "limit of 512");
        assertRefused(Room.flat(1, 513), "513 rows", "limit of 512");
        assertRefused(room().with("'entities': [" + "{},".repeat(20_001) + "]"), "limit of 20000");
        assertRefused(room().with("'hazards': [" + "{},".repeat(2_001) + "]"), "limit of 2000");
    }

    static Stream<String> roomsToDamage() {
        return Share.third(1, Stream.of("island-landing", "boneyard", "ember-works", "lighthouse"));
    }

    @ParameterizedTest
    @MethodSource("roomsToDamage")
    void aDamagedRoomGivesAGameOrAClearErrorAndNeverACrash(String id) {
        String room = Room.CONTENT.room(id);
        List<String> junk = List.of("null", "[]", "{}", "-1", "1e400", "0.5", "\"\"", "true", "[null]", "999999");
        Matcher values =
                Pattern.compile("(?<=: )(\"[^\"]*\"|\\[[^\\[\\]]*]|[\\w.]+)").matcher(room);
        int refused = 0;
        for (int i = 0; values.find(); i++) {
            for (int j = 0; j < 3; j++) {
                String damaged = room.substring(0, values.start())
                        + junk.get((i + 3 * j) % junk.size())
                        + room.substring(values.end());
                try {
                    Play.of(damaged, "room", 0).hold(Play.EAST, 20);
                } catch (BadFileException e) {
                    assertThat(e).hasMessageMatching("(?s)room:\\d+: error: .+");
                    refused++;
                }
            }
        }
        assertThat(refused).isGreaterThan(200);
    }
}
