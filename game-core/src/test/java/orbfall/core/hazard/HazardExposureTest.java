package orbfall.core.hazard;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import orbfall.core.Play;
import orbfall.core.Room;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Who ignores hazards. */
class HazardExposureTest {
    private static final String BOX = "'min': [6, 0, 0], 'max': [12, 5, 3]";

    /** The ids that react to spikes which fill the middle of a room. */
    private static List<Object> reacting(Room room, String fields) {
        return room.hazard("'type': 'spikes', " + BOX + fields).play().idle(5).events("hazard").stream()
                .map(event -> event.get("entity"))
                .toList();
    }

    private static Room with(String model, String... overrides) {
        return Room.flat(16, 3).entity("it", model, 8.5, 1, 1.5, overrides);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = ';',
            quoteCharacter = '"',
            value = {
                "'health': 9; true", "'fixed': true; false", "'ignoreWater': true; false",
                "'height': 0.06, 'minHeight': 0.06; false", "'height': 1, 'minHeight': 0.05; true",
                        "'height': 0.05, 'minHeight': 1; true"
            })
    void anEnemyIsExemptIfFixedOrIgnoringOrFlying(String fields, boolean reacts) {
        assertThat(reacting(with("dummy", fields), "")).hasSize(reacts ? 1 : 0);
    }

    @ParameterizedTest
    @ValueSource(strings = {"spring", "switch", "screw", "geyser", "rolling_rock", "screw_platform"})
    void machineryIsExemptEvenWhenItIsNotFixed(String model) {
        assertThat(reacting(with(model, "'fixed': false"), "")).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"grass", "boomerang", "platform", "steam", "tree", "star"})
    void soAreTheseWhenSpawnedInsideOne(String model) {
        Play play = Room.flat(16, 3)
                .hazard("'type': 'spikes', " + BOX)
                .play()
                .spawn("it", model, 8.5, 1.5, 1.5)
                .idle(3);

        assertThat(play.has("it")).isTrue();
        assertThat(play.saw("hazard")).isFalse();
    }

    @Test
    void aPathPlatformIsExemptButAnIceCubeIsNot() {
        assertThat(reacting(with("platform", "'fixed': false", "'path': [[1, 0, 0]]"), ""))
                .isEmpty();
        assertThat(reacting(with("ice_cube"), "")).containsExactly("it");
    }

    @Test
    void contactClearsTheAlarmOfAnEnemyThatIsExempt() {
        Play play = Room.flat(16, 3)
                .start(3.5, 1, 1.5)
                .entity("bat", "bat", 8.5, 2.5, 1.5)
                .play()
                .idle(2);
        assertThat(play.entity("bat").ai.emote).isGreaterThan(30);

        play.addHazard("'type': 'spikes', " + BOX).idle(1);

        assertThat(play.entity("bat").ai.emote).isZero();
        assertThat(play.saw("hazard")).isFalse();
    }

    private static List<Object> everyoneIn(String fields) {
        Play play = with("dummy")
                .start(7, 1, 1.5)
                .with("'player': {'followers': ['tuck']}")
                .play()
                .spawn("coin", "coin", 11, 1, 1.5);
        return play.addHazard("'type': 'spikes', " + BOX + fields).idle(1).events("hazard").stream()
                .map(event -> event.get("entity"))
                .toList();
    }

    @Test
    void playerOnlyAndLayersLimitWhomAHazardTouches() {
        assertThat(everyoneIn("")).containsExactly("player", "#1", "it", "coin");
        assertThat(everyoneIn(", 'playerOnly': true")).containsExactly("player", "#1");
        assertThat(everyoneIn(", 'layer': 'party', 'keepLayer': true")).containsExactly("player", "#1");
        assertThat(everyoneIn(", 'layer': 'enemy', 'keepLayer': true")).containsExactly("it");
        assertThat(everyoneIn(", 'layer': 'item', 'keepLayer': true")).containsExactly("coin");
    }

    @Test
    void aLayerWithoutKeepLayerIsResetWithAWarning() {
        Play play = with("dummy")
                .hazard("'type': 'spikes', 'layer': 'item', " + BOX)
                .play()
                .idle(1);

        assertThat(play.events("hazard", "it")).hasSize(1);
        assertThat(play.session.warnings()).singleElement().asString().contains("hazards[0].layer", "keepLayer");
    }

    @ParameterizedTest
    @CsvSource({"skater, true, false", "skater, false, true", "dummy, true, true"})
    void markedWaterCarriesWhatWalksOnIt(String model, boolean waterFloat, boolean sinks) {
        Play play = Room.strip("2222220000000000")
                .hazard("'type': 'water', 'min': [6, 0, 0], 'max': [16, 0.7, 3], 'waterFloat': " + waterFloat)
                .entity("it", model, 12.5, 2, 1.5)
                .play()
                .idle(40);

        assertThat(play.saw("hazard")).isEqualTo(sinks);
        assertThat(play.has("it"))
                .as("its start is in the water, so it is not returned")
                .isEqualTo(!sinks);
        if (!sinks) {
            assertThat(play.entity("it").position().y()).isEqualTo(0.7);
        }
    }

    @Test
    void aSkaterCrossesWaterToAttack() {
        Play play = Room.strip("22200000")
                .hazard("'type': 'water', 'min': [3, 0, 0], 'max': [8, 0.7, 3], 'waterFloat': true")
                .entity("it", "skater", 6.4, 0.7, 1.5)
                .play()
                .idle(200);

        assertThat(play.events("hit", "player")).isNotEmpty();
        assertThat(play.events("hazard", "it")).isEmpty();
    }
}
