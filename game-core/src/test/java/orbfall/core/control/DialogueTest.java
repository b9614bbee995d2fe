package orbfall.core.control;

import static org.assertj.core.api.Assertions.assertThat;

import orbfall.core.Play;
import orbfall.core.Room;
import orbfall.core.bot.BotType;
import orbfall.core.event.EventType;
import orbfall.core.model.Hold;
import orbfall.core.world.Dialogue;
import org.junit.jupiter.api.Test;

class DialogueTest {
    private static Play talk(String trigger) {
        return Room.flat(12, 3)
                .with("'triggers': [{" + trigger + "'do': [{'talk': ['One.', 'Two.'], 'as': 'Rime'}]}]")
                .play();
    }

    @Test
    void eachLineHoldsTheGameUntilThePlayerMovesOn() {
        Play play = talk("").idle(2).hold(Play.EAST, 2000);
        assertThat(play.world().hold()).isEqualTo(Hold.DIALOGUE);
        assertThat(play.world().dialogue.shown()).isEqualTo(new Dialogue.Line("Rime", "One."));
        assertThat(play.at().x()).isEqualTo(1.5);

        assertThat(play.tap(Play.USE).idle(20).world().dialogue.shown().text()).isEqualTo("Two.");
        assertThat(play.tap(Play.JUMP).world().hold()).isNull();
        assertThat(play.idle(10).cues(EventType.JUMPED))
                .as("the last press is spent")
                .isEmpty();
    }

    @Test
    void aButtonThatWasBeingMashedDoesNotSkipALineUnseen() {
        Play play = talk("").idle(2).tap(Play.STRIKE).tap(Play.STRIKE).hold(Play.STRIKE, 100);

        assertThat(play.world().dialogue.shown().text()).isEqualTo("One.");
    }

    @Test
    void itWaitsForAJumpToEnd() {
        Play play = talk("'area': {'min': [0, 2.5, 0], 'max': [9, 9, 9]}, ").idle(1);

        int ticks = play.holdUntil(Play.JUMP, () -> play.world().dialogue.open);

        assertThat(ticks).isGreaterThan(20);
        assertThat(play.at().y()).isEqualTo(1);
    }

    @Test
    void botsReadOn() {
        Play play = Room.flat(12, 3)
                .with("'triggers': [{'do': [{'talk': 'Wait!'}]}], 'goal': {'min': [9, 1, 1], 'max': [10, 2, 2]}")
                .play();

        assertThat(play.isFinishedBy(BotType.BLUNT, 0)).isTrue();
        assertThat(play.cues(EventType.SPOKE)).hasSize(1);
    }
}
