package orbfall.core.bot;

import static org.assertj.core.api.Assertions.assertThat;

import orbfall.core.Play;
import orbfall.core.Room;
import org.junit.jupiter.api.Test;

class BotTest {
    @Test
    void aRoomThatNeedsWaitingStopsOnlyTheBluntBot() {
        Room ferry = Room.strip("222........222")
                .overPit()
                .entity("ferry", "platform", 10, 0.6, 1.5, "'path': [[-6, 0, 0]]")
                .with("'goal': {'min': [12, 1, 1], 'max': [13, 2, 2]}")
                .with("'walkthrough': [{'await': 'ferry', 'at': [4, 1.5]}, {'board': 'ferry'},"
                        + " {'await': 'ferry', 'at': [10, 1.5]}, {'jump': [12, 1.5]}]");
        assertThat(ferry.play().isFinishedBy(BotType.EXACT, 0)).isTrue();
        assertThat(ferry.play().isFinishedBy(BotType.BLUNT, 0)).isFalse();
    }

    @Test
    void noBotCrossesAGapThatNoJumpClears() {
        Room chasm = Room.strip("222.....222")
                .overPit()
                .with("'goal': {'min': [9, 1, 1], 'max': [10, 2, 2]}, 'walkthrough': [{'jump': [9, 1.5]}]");
        Play play = chasm.play();
        assertThat(play.isFinishedBy(BotType.EXACT, 0)).isFalse();
        assertThat(play.events("respawn")).as("it tries again after each fall").hasSizeGreaterThan(5);
    }
}
