package orbfall.web.input;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import orbfall.core.input.Button;
import orbfall.core.input.Input;
import org.junit.jupiter.api.Test;

class KeyboardTest {
    private final Keyboard keyboard = new Keyboard();

    @Test
    void aTapBetweenTwoTicksIsSeenOnce() {
        keyboard.press("Space");
        keyboard.release("Space");
        assertThat(keyboard.poll().holds(Button.JUMP)).isTrue();
        assertThat(keyboard.poll()).isEqualTo(Input.NONE);
    }

    @Test
    void oppositeKeysCancelAndTwinsDoNotAddUp() {
        List.of("KeyA", "KeyD", "KeyW", "ArrowUp").forEach(keyboard::press);
        assertThat(keyboard.poll()).isEqualTo(Input.move(0, -1));
    }

    @Test
    void keysThatTheGameDoesNotUseAreLeftToThePage() {
        assertThat(List.of("Tab", "F5", "KeyQ")).noneMatch(keyboard::press);
    }
}
