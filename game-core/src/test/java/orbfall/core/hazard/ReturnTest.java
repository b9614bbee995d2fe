package orbfall.core.hazard;

import static org.assertj.core.api.Assertions.assertThat;

import orbfall.core.Play;
import orbfall.core.Room;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What is given back to its start, and what is lost for good. */
class ReturnTest {
    private static final String POND = "'type': 'water', 'min': [8, 0, 0], 'max': [12, 0.7, 3]";

    private static Room shore() {
        return Room.strip("222222220000....").hazard(POND);
    }

    private static Play throwIntoThePond(Play play) {
        double distance = 10 - play.entity("it").position().x();
        play.call("'call': 'steer', 'id': 'it', 'velocity': [" + distance + ", 0, 0]")
                .idle(1);
        play.call("'call': 'steer', 'id': 'it', 'velocity': [0, 0, 0]");
        play.idleUntil(() -> play.saw("hazard"));
        return play;
    }

    @ParameterizedTest
    @ValueSource(strings = {"dummy", "ice_cube"})
    void whatWasSpawnedComesBackWhereItWasSpawned(String model) {
        Play play = throwIntoThePond(shore().play().spawn("it", model, 5.5, 1, 1.5));

        assertThat(play.idle(119).entity("it").isPresent()).isFalse();
        assertThat(play.idle(1).entity("it").isPresent()).isTrue();
        assertThat(play.entity("it").position()).isEqualTo(new Vector3d(5.5, 1, 1.5));
        assertThat(play.kills("it")).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"10, true", "10, false", "14, true", "14, false"})
    void whatStartsInAHazardOrOverNoGroundIsKilled(double x, boolean isPlaced) {
        Play play = isPlaced
                ? shore().entity("it", "dummy", x, 3, 1.5).play()
                : shore().play().spawn("it", "dummy", x, 3, 1.5);

        assertThat(play.idle(300).kills("it")).containsExactly("take_damage_common_pit");
    }

    @Test
    void aPlatformOverTheWaterIsGround() {
        Play play = shore().entity("pier", "platform", 8.4, 0.6, 1.5, "'size': [1, 0.4, 3]")
                .play()
                .spawn("it", "dummy", 8.4, 1, 1.5);

        assertThat(throwIntoThePond(play).idle(130).entity("it").position()).isEqualTo(new Vector3d(8.4, 1, 1.5));
    }

    @ParameterizedTest
    @CsvSource({"walkable_spike, true", "spikes, false", "honey, false"})
    void onlyThornsSpareDebris(String type, boolean isSpared) {
        Play play = Room.flat(12, 3)
                .hazard("'type': '" + type + "', 'min': [6, 1, 0], 'max': [9, 1.5, 3]")
                .play()
                .spawn("it", "flame", 7.5, 2, 1.5)
                .idle(60);

        assertThat(play.has("it")).isEqualTo(isSpared);
    }
}
