package orbfall.web.input;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import orbfall.core.input.Button;
import orbfall.core.input.Input;
import orbfall.core.world.Dialogue;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DialogueGuardTest {
    /** Presses that the line needs before all of it has been shown. */
    private int unseenParts;

    private final DialogueGuard guard = new DialogueGuard(() -> unseenParts-- > 0);
    private final Dialogue dialogue = new Dialogue();
    private int tick;

    /** Holds an input for some ticks, and returns what the rules get in each. */
    private List<Input> hold(Input input, int ticks) {
        List<Input> passed = new ArrayList<>();
        for (int i = 0; i < ticks; i++) {
            passed.add(guard.filter(input, dialogue, tick++));
            dialogue.ticks += dialogue.open ? 1 : 0;
        }
        return passed;
    }

    /** Taps once in a period of ticks, and says whether the rules get the tap. */
    private boolean tap(Button button, int period) {
        boolean isPassed = hold(Input.NONE.with(button), 1).get(0).holds(button);
        hold(Input.NONE, period - 1);
        return isPassed;
    }

    @ParameterizedTest
    @CsvSource({"STRIKE, 4", "STRIKE, 25", "JUMP, 12", "USE, 8", "USE, 25"})
    void tappingThatGoesOnIntoADialogueIsIgnoredUntilItRests(Button button, int period) {
        assertThat(List.of(tap(button, period), tap(button, period))).containsOnly(true);
        dialogue.open = true;

        while (dialogue.ticks < 240) {
            assertThat(tap(button, period)).isFalse();
        }
        hold(Input.NONE, 30);
        assertThat(tap(button, period)).isTrue();
    }

    @Test
    void aPlayerWhoAskedToTalkReadsAtTheirOwnPace() {
        tap(Button.USE, 1);
        dialogue.open = true;
        hold(Input.NONE, 20);

        for (int line = 0; line < 3; line++) {
            assertThat(tap(Button.USE, 1)).isTrue();
            dialogue.ticks = 0;
            hold(Input.NONE, 20);
        }
    }

    @Test
    void aPressShowsTheRestOfALineBeforeAnyTurnsThePage() {
        dialogue.open = true;
        unseenParts = 2;
        hold(Input.NONE, 20);

        assertThat(List.of(tap(Button.USE, 5), tap(Button.USE, 5), tap(Button.USE, 5)))
                .containsExactly(false, false, true);
    }

    @Test
    void anIgnoredPressDoesNotBecomeANewOneByBeingHeld() {
        dialogue.open = true;

        assertThat(hold(Input.move(1, 0).with(Button.STRIKE), 400)).containsOnly(Input.move(1, 0));
    }

    @Test
    void tappingThatNeverRestsGetsThroughOnceTheLineHasBeenSeen() {
        dialogue.open = true;
        while (dialogue.ticks < 300) {
            assertThat(tap(Button.USE, 10)).isFalse();
        }

        assertThat(tap(Button.USE, 10)).isTrue();
    }
}
