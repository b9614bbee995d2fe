package orbfall.core.adventure;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.IntStream;
import java.util.stream.Stream;
import orbfall.core.Play;
import orbfall.core.input.Input;
import orbfall.core.world.Run;
import orbfall.core.world.World;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The lamp room, from the Warden's last blow on. */
class EndingScenesTest {
    /** As a game that was closed during the ending goes on. */
    private static Play afterTheFight(int orbs, boolean hasFalseOrb) {
        Play play = Play.builtIn("lamp-room", 0);
        Run run = play.world().run;
        Stream.of(0, 128, 256)
                .flatMap(offset -> IntStream.range(0, 12).mapToObj(id -> id + offset))
                .limit(orbs)
                .forEach(run.orbs::add);
        if (hasFalseOrb) {
            run.falseOrbs.add(0);
        }
        for (String flag : new String[] {"iron-met", "iron-down", "bone-down", "fire-down", "beaten"}) {
            run.flags.add("warden-" + flag);
        }
        play.session.restartRoom();
        return WardenTest.playUntil(play, () -> play.world().progress.ending != null);
    }

    @ParameterizedTest
    @CsvSource({
        "dim, 4, false, vigil, small_light",
        "dim, 11, false, vigil, small_light",
        "restored, 12, false, dawn, true_light",
        "radiant, 36, false, aurora, radiant_light",
        "counterfeit, 4, true, carnival, false_light",
        "counterfeit, 12, true, carnival, false_light"
    })
    void eachHasItsOwnSkyAndLightAndShowsTheOrbs(
            String ending, int orbs, boolean hasFalseOrb, String theme, String light) {
        Play play = afterTheFight(orbs, hasFalseOrb);
        World world = play.world();

        assertThat(world.progress.ending).isEqualTo(ending);
        assertThat(world.age / 60).as("seconds, with every line skipped").isBetween(18, 35);
        assertThat(world.staging.theme).isEqualTo(theme);
        assertThat(play.all(light)).hasSize(1);
        assertThat(world.entities.all())
                .filteredOn(entity -> entity.model.name().startsWith("lamp_orb"))
                .hasSize(orbs);
        assertThat(play.saw("error")).isFalse();
    }

    @Test
    void theLastShotLastsUntilThePlayerWalks() {
        Play play = afterTheFight(12, false);
        var lastShot = play.world().staging.roomShot.framing;

        assertThat(play.idle(600).world().staging.shot().framing).isSameAs(lastShot);
        assertThat(play.hold(Input.move(0, 1), 20).world().staging.shot().framing)
                .isNotSameAs(lastShot);
    }

    @Test
    void thePlayerCanWalkHomeAndComeBackForTheWholeFight() {
        Play play = afterTheFight(4, false);

        play.holdUntil(Input.move(0, 1), () -> play.world().level.isHub());

        assertThat(play.world().run.flags)
                .contains("warden-beaten")
                .doesNotContain("warden-iron-down", "warden-bone-down", "warden-fire-down");
    }
}
