package orbfall.web.input;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import orbfall.core.input.Button;
import orbfall.core.input.Input;
import orbfall.core.json.Json;
import orbfall.core.save.SaveStore;
import orbfall.core.save.Storage;
import orbfall.web.settings.Option;
import orbfall.web.settings.Settings;
import org.junit.jupiter.api.Test;

class DeviceStateTest {
    private final SaveStore store = new SaveStore(Storage.inMemory(), "save", List.of());
    private final Settings settings = new Settings(store);
    private final DeviceState devices = new DeviceState(settings, Device.KEYBOARD);

    private List<String> pad(double x, double z, double... buttons) {
        return devices.readPads(List.of(new PadReading(0, "Pad", true, new double[] {x, z}, buttons)), 0);
    }

    @Test
    void aTapBetweenTwoTicksIsSeenOnce() {
        devices.pressKey("Space");
        devices.releaseKey("Space");
        devices.touch(Control.STRIKE);
        devices.lift(Control.STRIKE);

        assertThat(devices.poll()).isEqualTo(Input.NONE.with(Button.JUMP).with(Button.STRIKE));
        assertThat(devices.poll()).isEqualTo(Input.NONE);
    }

    @Test
    void oppositeKeysCancelAndTwinsDoNotAddUp() {
        List.of("KeyA", "KeyD", "KeyW", "ArrowUp").forEach(devices::pressKey);

        assertThat(devices.poll()).isEqualTo(Input.move(0, -1));
    }

    @Test
    void keysThatTheGameDoesNotUseAreLeftToThePage() {
        assertThat(List.of("Tab", "F5", "KeyQ")).allMatch(code -> devices.keys.controlOf(code) == null);
    }

    @Test
    void theDeadZoneIsRound() {
        pad(0.14, 0.14);
        assertThat(devices.poll()).isEqualTo(Input.NONE);

        pad(0.17, 0.17);
        assertThat(devices.poll().stickX()).as("each axis alone is inside it").isBetween(1, 8);

        pad(0.9, 0.1);
        assertThat(devices.poll()).as("a worn stick, a little off an axis").isEqualTo(Input.move(9, 1));
    }

    @Test
    void sensitivityReachesFullSpeedSooner() {
        pad(0.55, 0);
        assertThat(devices.poll().stickX()).isEqualTo(50);

        settings.set(Option.SENSITIVITY, 200);
        assertThat(devices.poll().stickX()).isEqualTo(100);
    }

    @Test
    void theButtonThatClosedAMenuDoesNothingUntilItIsPressedAgain() {
        pad(1, 0, 1);
        devices.cancelPresses();
        pad(1, 0, 1);
        assertThat(devices.poll()).isEqualTo(Input.move(1, 0));

        pad(0, 0, 0);
        pad(0, 0, 1);
        assertThat(devices.poll().holds(Button.JUMP)).isTrue();
    }

    @Test
    void theShieldCanBeKeptUpByATap() {
        settings.set(Option.TOGGLE_SHIELD, 1);
        List<Boolean> shields = new ArrayList<>();
        for (int tap = 0; tap < 3; tap++) {
            devices.pressKey("KeyL");
            devices.poll();
            devices.releaseKey("KeyL");
            shields.add(devices.poll().holds(Button.SHIELD));
        }

        assertThat(shields).containsExactly(true, false, true);
    }

    @Test
    void aChangeOfScreenCancelsPressesButNotWhatIsHeldToKeepItGoing() {
        List.of("KeyD", "KeyL", "Space").forEach(devices::pressKey);

        devices.cancelPresses();

        assertThat(devices.poll()).isEqualTo(Input.move(1, 0).with(Button.SHIELD));
    }

    @Test
    void aChangeOfScreenLowersAShieldThatATapKeptUp() {
        settings.set(Option.TOGGLE_SHIELD, 1);
        devices.pressKey("KeyL");
        assertThat(devices.poll().holds(Button.SHIELD)).isTrue();

        devices.cancelPresses();

        assertThat(devices.poll().holds(Button.SHIELD)).isFalse();
    }

    @Test
    void bindingAControlsOnlyKeyToAnotherExchangesThemAndIsSaved() {
        devices.keys.rebind(Control.STRIKE, "Space");

        Bindings reloaded = new DeviceState(new Settings(store), Device.KEYBOARD).keys;
        assertThat(reloaded.of(Control.STRIKE)).containsExactly("Space", "KeyX");
        assertThat(reloaded.of(Control.JUMP)).containsExactly("KeyJ");

        devices.keys.reset();
        assertThat(devices.keys.of(Control.JUMP)).containsExactly("Space");
    }

    @Test
    void aSettingOfTheWrongKindOrRangeIsPassedOver() {
        settings.put("speed", Json.of(-7));
        settings.put("music", Json.of("loud"));
        settings.put("keys", Json.of(3));

        assertThat(settings.get(Option.SPEED)).isEqualTo(50);
        assertThat(settings.get(Option.MUSIC)).isEqualTo(70);
        assertThat(devices.keys.of(Control.JUMP)).containsExactly("Space");
    }
}
