package orbfall.core.control;

import static orbfall.core.Play.EAST;
import static orbfall.core.Play.JUMP;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import orbfall.core.Play;
import orbfall.core.Room;
import orbfall.core.input.Button;
import orbfall.core.input.Input;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PlayerFeelTest {
    private static final double RUN_SPEED = 5.5 / 60;

    private static double peakOfJump(int ticksHeld) {
        Play play = Room.flat(4, 3).play();
        double peak = 0;
        for (int tick = 0; tick < 60; tick++) {
            peak = Math.max(
                    peak,
                    play.hold(tick < ticksHeld ? JUMP : Input.NONE, 1).at().y() - 1);
        }
        return peak;
    }

    @Test
    void reachesFullSpeedInFiveTicks() {
        Play play = Room.flat(20, 3).play();
        assertThat(play.hold(EAST, 4).player().body.velocity.x).isLessThan(RUN_SPEED * 0.9);
        assertThat(play.hold(EAST, 1).player().body.velocity.x).isCloseTo(RUN_SPEED, within(1e-6));
        double from = play.at().x();
        assertThat(play.hold(EAST, 60).at().x() - from).isCloseTo(5.5, within(1e-3));
    }

    @Test
    void isNoFasterOnADiagonal() {
        Play play = Room.flat(20, 20).play().hold(new Input(100, 100, 0), 10);
        assertThat(play.player().body.velocity.length()).isCloseTo(RUN_SPEED, within(1e-6));
    }

    @Test
    void aHeldJumpRisesATileAndAQuarterAndATapFarLess() {
        assertThat(peakOfJump(60)).isCloseTo(1.25, within(0.01));
        assertThat(peakOfJump(2)).isBetween(0.3, 0.7);
    }

    @Test
    void holdingJumpDoesNotJumpAgain() {
        Play play = Room.flat(4, 3).play().hold(JUMP, 40);
        for (int tick = 0; tick < 30; tick++) {
            assertThat(play.hold(JUMP, 1).at().y()).isEqualTo(1);
        }
    }

    @Test
    void walksUpHalfStepsButNotWholeOnes() {
        Play play = Room.strip("22234666").play().hold(EAST, 90);
        assertThat(play.at().y()).isEqualTo(2);
        assertThat(play.at().x()).isCloseTo(4.7, within(1e-3));
    }

    @ParameterizedTest
    @CsvSource({"22444444, 2", "22555555, 1"})
    void jumpsOntoOneTileButNotOneAndAHalf(String row, double heightAfter) {
        Play play = Room.strip(row).play().hold(EAST.with(Button.JUMP), 40);
        assertThat(play.at().y()).isEqualTo(heightAfter);
    }

    @Test
    void clearsATwoTileGapEvenFromHalfATileEarly() {
        Play play = Room.strip("2222..222222").overPit().play();
        play.holdUntil(EAST, () -> play.at().x() > 3.4);
        play.hold(EAST.with(Button.JUMP), 40);
        assertThat(play.at().x()).isGreaterThan(6);
        assertThat(play.at().y()).isEqualTo(1);
    }

    @ParameterizedTest
    @CsvSource({"6, true", "7, false"})
    void aJumpWorksForSixTicksAfterALedge(int ticksLate, boolean jumps) {
        Play play = Room.strip("222.......").play();
        play.holdUntil(EAST, () -> !play.player().body.grounded);
        play.hold(EAST, ticksLate - 1).hold(JUMP, 1);
        assertThat(play.player().body.velocity.y > 0).isEqualTo(jumps);
    }

    @ParameterizedTest
    @CsvSource({"7, true", "8, false"})
    void aPressIsKeptForEightTicks(int ticksBeforeLanding, boolean jumps) {
        Room room = Room.flat(4, 3).start(1.5, 5, 1.5);
        Play rehearsal = room.play();
        int fall = rehearsal.idleUntil(() -> rehearsal.player().body.grounded);
        Play play = room.play().idle(fall - ticksBeforeLanding).hold(JUMP, ticksBeforeLanding + 1);
        assertThat(play.at().y() > 1).isEqualTo(jumps);
    }

    @Test
    void slipsRoundACornerThatItOnlyClips() {
        Play play = Room.of("222822222", "222222222", "222222222")
                .start(1.5, 1, 1.15)
                .play()
                .hold(EAST, 50);
        assertThat(play.at().x()).isGreaterThan(5);
    }
}
