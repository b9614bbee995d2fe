package orbfall.core.adventure;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.LinkedHashSet;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;
import orbfall.core.Play;
import orbfall.core.Room;
import orbfall.core.bot.Bot;
import orbfall.core.bot.BotType;
import orbfall.core.input.Button;
import orbfall.core.input.Input;
import org.joml.Vector3dc;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** What the first three rooms teach and show. */
class FirstRegionTest {
    private static final int HALF_A_MINUTE = 1800;

    /** Runs east from the start, as a newcomer does, and over the stream. */
    private static Play acrossTheStream() {
        Play play = Play.builtIn(Room.FIRST, 0);
        play.holdUntil(Play.EAST, () -> play.at().x() > 8.6);
        play.holdUntil(Play.EAST.with(Button.JUMP), () -> play.at().x() > 11.5);
        play.idleUntil(() -> play.entity("guard").model.name().equals("gatekeeper"));
        return play;
    }

    private static Input toward(Play play, double x, double z) {
        return Input.move(x - play.at().x(), z - play.at().z());
    }

    private static void walkTo(Play play, double x, double z) {
        for (int tick = 0; tick < 200 && play.at().distance(x, 2, z) > 0.2; tick++) {
            play.hold(toward(play, x, z), 1);
        }
    }

    /** Walks at the guard and taps Strike, until he is gone or the time is up. */
    private static void mash(Play play, int ticksBetweenTaps, int ticks) {
        for (int tick = 0; tick < ticks && play.has("guard"); tick++) {
            Vector3dc guard = play.entity("guard").position();
            boolean isNear = guard.distance(play.at()) < 1.6;
            Input stick = guard.y() < 2 ? Input.NONE : toward(play, guard.x(), guard.z());
            play.hold(isNear && tick % ticksBetweenTaps == 0 ? stick.with(Button.STRIKE) : stick, 1);
        }
    }

    private static void playUntil(Play play, Bot bot, BooleanSupplier condition) {
        while (!condition.getAsBoolean()) {
            assertThat(play.tick()).isLessThan(Trial.PATIENCE);
            play.hold(bot.next(play.world()), 1);
        }
    }

    /** Each is a lane of the path, by its z, and a pace of tapping. */
    static Stream<Arguments> waysToMash() {
        return Stream.of(9.2, 9.7, 10.3, 10.8, 11.3, 11.8)
                .flatMap(lane -> Stream.of(4, 7, 11, 16).map(pace -> Arguments.of(lane, pace)));
    }

    @Test
    void eachRoomHasAThemeOfItsOwn() {
        assertThat(Stream.of(Room.FIRST, "windmill-hill", "orb-garden")
                        .map(room -> Play.builtIn(room, 0).world().level.theme()))
                .doesNotHaveDuplicates();
    }

    @Test
    void theLighthouseBurstsOnceAndNeverStopsThePlayer() {
        Play play = Play.builtIn(Room.FIRST, 0).idle(300);
        assertThat(play.has("beacon")).as("whole, before the first step").isTrue();

        play.holdUntil(Play.EAST, () -> play.at().x() > 4);
        for (int lap = 0; lap < 10; lap++) {
            double before = play.at().x();
            play.hold(Input.move(lap % 2 == 0 ? 1 : -1, 0), 20);
            assertThat(Math.abs(play.at().x() - before)).isGreaterThan(0.8);
        }
        assertThat(play.all("shooting_orb")).hasSize(12);

        play.session.restartRoom();
        play.hold(Play.EAST, 40).idle(60);
        assertThat(play.all("shooting_orb")).isEmpty();
        assertThat(play.has("beacon")).isFalse();
        assertThat(play.entity("guard").model.name()).isEqualTo("gatekeeper");
    }

    @ParameterizedTest
    @MethodSource("waysToMash")
    void walkingUpAndMashingDoesNotGetPastTheGatekeeper(double lane, int ticksBetweenTaps) {
        Play play = acrossTheStream();
        walkTo(play, 13, lane);

        mash(play, ticksBetweenTaps, HALF_A_MINUTE);

        assertThat(play.damageTo("guard")).hasSizeGreaterThan(20);
        assertThat(play.world().run.flags).doesNotContain("gatekeeper-dropped");
        assertThat(play.world().run.lives).as("nor does it cost a life").isEqualTo(3);
    }

    @Test
    void aPlayerWhoMashesIsToldWhatToDoAndThenWinsByAimingAtTheEdge() {
        Play play = acrossTheStream();
        mash(play, 6, 560);
        assertThat(play.all("speech")).anyMatch(speech -> speech.text.contains("off the edge"));

        walkTo(play, 14, 10.5);
        play.idleUntil(() -> play.entity("guard").position().x() < 16);
        walkTo(play, 14, 8);
        walkTo(play, 15.3, 7.6);
        mash(play, 6, 600);

        assertThat(play.kills("guard")).containsExactly("take_damage_common_pit");
        assertThat(play.idle(5).world().run.flags).contains("gatekeeper-dropped");
    }

    @Test
    void theMillRunsOffBeforeTheWayOnOpens() {
        Play play = Play.builtIn("windmill-hill", 0);
        Bot bot = new Bot(BotType.EXACT, 0);
        double seat = play.entity("mill").position().x();

        playUntil(play, bot, () -> play.world().run.flags.contains("mill-gone"));

        assertThat(play.entity("mill").position().x()).isGreaterThan(seat + 4);
        assertThat(play.all("chick_mill")).hasSize(3);
    }

    @Test
    void theRadishMakesWickAGiantForOneWave() {
        Play play = Play.builtIn("orb-garden", 0);
        Bot bot = new Bot(BotType.EXACT, 0);
        Set<String> formsInTheWave = new LinkedHashSet<>();

        playUntil(play, bot, () -> {
            if (!play.all("reinforcement").isEmpty() && play.world().progress.wave != null) {
                formsInTheWave.add(play.player().model.name());
            }
            return play.world().progress.finished;
        });

        assertThat(formsInTheWave).containsExactly("giant_wick");
        assertThat(play.player().model.name()).isEqualTo("wick");
    }
}
