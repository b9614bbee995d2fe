package orbfall.core.control;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import orbfall.core.Play;
import orbfall.core.Room;
import orbfall.core.math.Rng;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** An enemy sees a hazard that is narrow enough to lie between the middles of tiles. */
class HazardAvoidanceTest {
    private static Room chase(String model) {
        return Room.flat(14, 9).sturdy().start(1.5, 1, 4.5).entity("it", model, 12.5, 1, 4.5, "'sight': 99");
    }

    private static String spikes(double west, double north, double east, double south) {
        return "'type': 'spikes', 'min': " + List.of(west, 1, north) + ", 'max': " + List.of(east, 1.5, south);
    }

    @Test
    void itStopsAtAHazardThatLiesBetweenTiles() {
        Play play = chase("sentry").hazard(spikes(6.9, 0, 7.1, 9)).play().idle(600);

        assertThat(play.events("hazard")).isEmpty();
        assertThat(play.entity("it").position().x()).isBetween(7.4, 8.5);
    }

    @Test
    void itGoesRoundOneThatLeavesAWay() {
        Play play = chase("sentry").hazard(spikes(6.9, 0, 7.1, 7)).play().idle(700);

        assertThat(play.events("hazard")).isEmpty();
        assertThat(play.events("hit", "player")).isNotEmpty();
    }

    @Test
    void aHiddenOneIsATrap() {
        Play play = chase("sentry")
                .hazard(spikes(6.9, 0, 7.1, 7) + ", 'look': 'hidden'")
                .play();

        assertThat(play.idle(600).events("hazard", "it")).hasSize(1);
    }

    @ParameterizedTest
    @ValueSource(strings = {"sentry", "spiderling", "brute", "slinger"})
    void itKeepsOutOfNarrowHazardsWhereverTheyLie(String model) {
        List<Integer> walkedIn = new ArrayList<>();
        int reached = 0;
        for (int seed = 0; seed < 30; seed++) {
            Rng random = new Rng(seed);
            Room room = chase(model);
            for (int i = 0; i < 3; i++) {
                double west = random.between(5, 9);
                double north = random.between(0, 7);
                double width = random.between(0.05, 0.45);
                room.hazard(spikes(west, north, west + width, north + random.between(0.05, 3)));
            }
            Play play = room.play();
            for (int tick = 0; tick < 900 && play.has("it") && play.entity("it").ai.attacks == 0; tick++) {
                play.idle(1);
            }
            if (play.saw("hazard")) {
                walkedIn.add(seed);
            } else if (play.entity("it").ai.attacks > 0) {
                reached++;
            }
        }

        assertThat(walkedIn).as("seeds").isEmpty();
        assertThat(reached).as("rooms in which it found a way").isGreaterThan(24);
    }
}
