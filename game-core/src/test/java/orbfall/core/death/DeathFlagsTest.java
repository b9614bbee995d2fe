package orbfall.core.death;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import orbfall.core.Play;
import orbfall.core.Room;
import orbfall.core.json.Words;
import orbfall.core.model.DeathState;
import orbfall.core.world.Entity;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** Holds every combination of flags, in each half, to a timetable worked out from the flags alone. */
class DeathFlagsTest {
    private static final List<String> FLAGS = List.of(
            "blink_fall",
            "blink_death",
            "blink_remove",
            "fall_land",
            "fall_lie",
            "death",
            "remove_corpse",
            "remove_vanish");

    // An animation is over on the tick after its last frame.
    private static final int FALL_ANIMATION = 55 + 1;
    private static final int DEATH_ANIMATION = 40 + 1;
    private static final int BLINK = 120;
    private static final int NEVER = 10_000;

    /** What can be seen of the victim on one tick. */
    private record Moment(String step, boolean blinking, boolean corpse) {}

    static Stream<Arguments> combinations() {
        return Stream.of("ground", "air")
                .flatMap(half -> IntStream.range(0, 256).mapToObj(bits -> Arguments.of(half, flagsOf(bits))));
    }

    private static List<String> flagsOf(int bits) {
        return FLAGS.stream()
                .filter(flag -> (bits >> FLAGS.indexOf(flag) & 1) == 1)
                .toList();
    }

    @ParameterizedTest(name = "{0}: {1}")
    @MethodSource("combinations")
    void theSequenceFollowsItsFlags(String half, List<String> flags) {
        Play play = finish(half, flags);
        Entity victim = play.has("victim") ? play.entity("victim") : null;
        List<Moment> seen = new ArrayList<>();
        int landing = NEVER;
        for (int tick = 0; tick < 300; tick++) {
            seen.add(look(play));
            landing = victim != null && victim.body.grounded ? Math.min(landing, tick) : landing;
            play.idle(1);
        }

        assertThat(seen).isEqualTo(timetable(flags, landing));
        assertThat(play.events("died", "victim")).hasSize(1);
        assertThat(play.kills("victim")).isEqualTo(flags.contains("remove_vanish") ? List.of("suicide") : List.of());
        if (victim != null) {
            boolean falls = flags.contains("fall_land") || flags.contains("fall_lie") || !flags.contains("death");
            assertThat(victim.position().x() > 5.5).as("knocked away").isEqualTo(falls);
            assertThat(victim.isPlaying("death")).as("played its death").isEqualTo(flags.contains("death"));
            assertThat(victim.death.is(DeathState.AIR)).isEqualTo(half.equals("air"));
            assertThat(landing).as("a fall takes time").isGreaterThanOrEqualTo(falls ? 10 : 0);
        }
    }

    /** The other half gets the opposite of every flag, so that reading the wrong half cannot go unnoticed. */
    private static Play finish(String half, List<String> flags) {
        String otherHalf = half.equals("air") ? "ground" : "air";
        String config = FLAGS.stream()
                .map(flag -> flag + "_" + (flags.contains(flag) ? half : otherHalf))
                .collect(Collectors.joining(" "));
        return Room.flat(12, 3)
                .entity("victim", "dummy", 5.5, half.equals("air") ? 2 : 1, 1.5, "'deathConfig': '" + config + "'")
                .play()
                .idle(2)
                .damage("victim", 10, "'from': 'player'");
    }

    private static Moment look(Play play) {
        if (!play.has("victim")) {
            return new Moment("gone", false, false);
        }
        Entity victim = play.entity("victim");
        return new Moment(Words.of(victim.death.phase), victim.death.blinking, victim.isCorpse());
    }

    private static List<Moment> timetable(List<String> flags, int landing) {
        boolean vanishes = flags.contains("remove_vanish");
        int deathBegins = 0;
        if (flags.contains("fall_lie")) {
            deathBegins = Math.max(landing, FALL_ANIMATION);
        } else if (flags.contains("fall_land")) {
            deathBegins = landing;
        }
        int removalBegins = deathBegins + (flags.contains("death") ? DEATH_ANIMATION : 0);
        int end = removalBegins + (vanishes && flags.contains("blink_remove") ? BLINK : 0);

        List<Moment> moments = new ArrayList<>();
        for (int tick = 0; tick < 300; tick++) {
            boolean blinking = flags.contains("blink_fall")
                    || (flags.contains("blink_death") && tick >= deathBegins)
                    || (flags.contains("blink_remove") && tick >= removalBegins);
            if (tick < end) {
                String step = tick < deathBegins ? "fall" : tick < removalBegins ? "death" : "remove";
                moments.add(new Moment(step, blinking, false));
            } else if (vanishes) {
                moments.add(new Moment("gone", false, false));
            } else {
                moments.add(new Moment("done", blinking, flags.contains("remove_corpse")));
            }
        }
        return moments;
    }
}
