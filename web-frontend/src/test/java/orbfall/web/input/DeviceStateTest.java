package orbfall.web.input;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import orbfall.core.input.Button;
import orbfall.core.input.Input;
import orbfall.core.json.Json;
import orbfall.core.save.SaveStore;
import orbfall.core.save.Storage;
import orbfall.web.Shipped;
import orbfall.web.settings.Option;
import orbfall.web.settings.Settings;
import org.junit.jupiter.api.Test;

class DeviceStateTest {
    private final SaveStore store = new SaveStore(Storage.inMemory(), "save", Shipped.CONTENT);
    private final Settings settings = new Settings(store);
    private final DeviceState devices = new DeviceState(settings, /* isTouchScreen= */ false);
    private final HeldButtons<String> keysDown = devices.keyboard.keysDown;
    private final Bindings keys = devices.keyboard.first.bindings;

    private Input poll() {
        Input input = devices.poll(devices.seats.first());
        devices.forgetTaps();
        return input;
    }

    private void pad(double x, double z, double... buttons) {
        devices.readPads(List.of(new PadReading(0, "Pad", true, new double[] {x, z}, buttons)), 0);
    }

    @Test
    void aTapBetweenTwoTicksIsSeenOnce() {
        keysDown.press("Space");
        keysDown.release("Space");
        devices.touch.buttons.press(Control.STRIKE);
        devices.touch.buttons.release(Control.STRIKE);

        assertThat(poll()).isEqualTo(Input.NONE.with(Button.JUMP).with(Button.STRIKE));
        assertThat(poll()).isEqualTo(Input.NONE);
    }

    @Test
    void oppositeKeysCancelAndTwinsDoNotAddUp() {
        List.of("KeyA", "KeyD", "KeyW", "ArrowUp").forEach(keysDown::press);

        assertThat(poll()).isEqualTo(Input.move(0, -1));
    }

    @Test
    void keysThatTheGameDoesNotUseAreLeftToThePage() {
        assertThat(List.of("Tab", "F5", "KeyQ", "KeyR", "Backspace"))
                .allMatch(code -> devices.keyboard.controlOf(code) == null);
    }

    @Test
    void theDeadZoneIsRound() {
        pad(0.14, 0.14);
        assertThat(poll()).isEqualTo(Input.NONE);

        pad(0.17, 0.17);
        assertThat(poll().stickX()).as("each axis alone is inside it").isBetween(1, 8);

        pad(0.9, 0.1);
        assertThat(poll()).as("a worn stick, a little off an axis").isEqualTo(Input.move(9, 1));
    }

    @Test
    void sensitivityReachesFullSpeedSooner() {
        pad(0.55, 0);
        assertThat(poll().stickX()).isEqualTo(50);

        settings.set(Option.SENSITIVITY, 200);
        assertThat(poll().stickX()).isEqualTo(100);
    }

    @Test
    void theButtonThatClosedAMenuDoesNothingUntilItIsPressedAgain() {
        pad(1, 0, 1);
        devices.cancelPresses();
        pad(1, 0, 1);
        assertThat(poll()).isEqualTo(Input.move(1, 0));

        pad(0, 0, 0);
        pad(0, 0, 1);
        assertThat(poll().holds(Button.JUMP)).isTrue();
    }

    @Test
    void theShieldCanBeKeptUpByATap() {
        settings.set(Option.TOGGLE_SHIELD, 1);
        List<Boolean> shields = new ArrayList<>();
        for (int tap = 0; tap < 3; tap++) {
            keysDown.press("KeyL");
            poll();
            keysDown.release("KeyL");
            shields.add(poll().holds(Button.SHIELD));
        }

        assertThat(shields).containsExactly(true, false, true);
    }

    @Test
    void aChangeOfScreenCancelsPressesButNotWhatIsHeldToKeepItGoing() {
        List.of("KeyD", "KeyL", "Space").forEach(keysDown::press);

        devices.cancelPresses();

        assertThat(poll()).isEqualTo(Input.move(1, 0).with(Button.SHIELD));
    }

    @Test
    void aChangeOfScreenLowersAShieldThatATapKeptUp() {
        settings.set(Option.TOGGLE_SHIELD, 1);
        keysDown.press("KeyL");
        assertThat(poll().holds(Button.SHIELD)).isTrue();

        devices.cancelPresses();

        assertThat(poll().holds(Button.SHIELD)).isFalse();
    }

    @Test
    void bindingAControlsOnlyKeyToAnotherExchangesThemAndIsSaved() {
        keys.rebind(Control.STRIKE, "Space");

        Bindings reloaded = new DeviceState(new Settings(store), false).keyboard.first.bindings;
        assertThat(reloaded.of(Control.STRIKE)).containsExactly("Space", "KeyX");
        assertThat(reloaded.of(Control.JUMP)).containsExactly("KeyJ");

        keys.reset();
        assertThat(keys.of(Control.JUMP)).containsExactly("Space");
    }

    @Test
    void aControlThatIsNewerThanTheStoredBindingsTakesNoKeyFromThem() {
        settings.put("keys", Json.object().put("strike", Json.list(List.of("KeyR", "KeyX"), Json::of)));

        assertThat(keys.of(Control.STRIKE)).containsExactly("KeyR", "KeyX");
        assertThat(keys.of(Control.REWIND)).containsExactly("Digit1");
    }

    @Test
    void aSettingOfTheWrongKindOrRangeIsPassedOver() {
        settings.put("speed", Json.of(-7));
        settings.put("music", Json.of("loud"));
        settings.put("keys", Json.of(3));

        assertThat(settings.get(Option.SPEED)).isEqualTo(50);
        assertThat(settings.get(Option.MUSIC)).isEqualTo(70);
        assertThat(keys.of(Control.JUMP)).containsExactly("Space");
    }
}
