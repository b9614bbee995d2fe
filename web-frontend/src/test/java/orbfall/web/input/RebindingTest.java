package orbfall.web.input;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import orbfall.core.input.Button;
import orbfall.core.input.Input;
import orbfall.core.json.Json;
import orbfall.core.save.SaveStore;
import orbfall.core.save.Storage;
import orbfall.web.Shipped;
import orbfall.web.settings.Settings;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The pad is one that the browser does not know. */
class RebindingTest {
    private static final int FREE_AXIS = 2;
    private static final int HAT = 3;
    private static final double HAT_AT_REST = 9.0 / 7;

    private final Settings settings = new Settings(new SaveStore(Storage.inMemory(), "save", Shipped.CONTENT));
    private final DeviceState devices = new DeviceState(settings, /* isTouchScreen= */ false);
    private final Rebinding rebinding = new Rebinding(devices);
    private final Bindings keys = devices.keyboard.first.bindings;
    private final double[] axes = {0, 0, 0, HAT_AT_REST};
    private final double[] buttons = new double[12];
    private double nowMs;

    private void frames(int count) {
        for (int i = 0; i < count; i++) {
            nowMs += 16;
            devices.readPads(List.of(new PadReading(0, "Odd", false, axes, buttons)), nowMs);
            if (rebinding.next() != null) {
                rebinding.offerPads();
            }
        }
    }

    /** Moves an axis through values, a frame at each, and leaves it at the last for a while. */
    private void move(int axis, double... values) {
        for (double value : values) {
            axes[axis] = value;
            frames(1);
        }
        frames(10);
    }

    private void tap(int button) {
        buttons[button] = 1;
        frames(1);
        buttons[button] = 0;
        frames(1);
    }

    private String padSource(Control control) {
        return devices.pads.latest().bindings().of(control).get(0);
    }

    /** A browser may report a trigger as 0 until it has first moved. */
    @ParameterizedTest
    @CsvSource({"-1, -1, a2+", "0, -1, a2+", "1, 1, a2-"})
    void aTriggerIsBoundByItsPullAndItsReleaseBindsNothing(double first, double rest, String pulled) {
        move(FREE_AXIS, first);
        frames(60);
        rebinding.await(List.of(Control.JUMP, Control.STRIKE));

        move(FREE_AXIS, 0.9 * rest, 0.4 * rest, 0, -0.4 * rest, -rest);
        assertThat(devices.poll(devices.seats.first()).holds(Button.JUMP)).isTrue();
        move(FREE_AXIS, 0, rest);

        assertThat(padSource(Control.JUMP)).isEqualTo(pulled);
        assertThat(rebinding.next()).isEqualTo(Control.STRIKE);
        assertThat(devices.poll(devices.seats.first())).isEqualTo(Input.NONE);
    }

    @Test
    void theTriggerThatChoseTheRowIsNotBoundByItsReleaseNorMisreadInASlowPull() {
        move(FREE_AXIS, -1);
        move(FREE_AXIS, 1);
        rebinding.await(List.of(Control.SHIELD));

        move(FREE_AXIS, -1);
        assertThat(rebinding.next()).isEqualTo(Control.SHIELD);

        for (axes[FREE_AXIS] = -1; axes[FREE_AXIS] < 1; axes[FREE_AXIS] += 0.01) {
            frames(1);
        }
        assertThat(padSource(Control.SHIELD)).isEqualTo("a2+");
    }

    @Test
    void aSecondStickIsBoundBothWays() {
        frames(1);
        rebinding.await(List.of(Control.UP, Control.DOWN));

        move(FREE_AXIS, -1);
        move(FREE_AXIS, 0.04);
        move(FREE_AXIS, 1);

        assertThat(List.of(padSource(Control.UP), padSource(Control.DOWN))).containsExactly("a2-", "a2+");
    }

    @Test
    void aTriggerThatIsBothAButtonAndAnAxisBindsOneControl() {
        move(FREE_AXIS, -1);
        rebinding.await(List.of(Control.JUMP, Control.STRIKE));

        buttons[6] = 1;
        move(FREE_AXIS, -0.5, 1);

        assertThat(padSource(Control.JUMP)).isEqualTo("b6");
        assertThat(rebinding.next()).isEqualTo(Control.STRIKE);
    }

    @ParameterizedTest
    @CsvSource({"0, 0, -1", "1, 1, -1", "2, 1, 0", "3, 1, 1", "4, 0, 1", "5, -1, 1", "6, -1, 0", "7, -1, -1"})
    void aHatSteersAllEightWaysUnasked(int position, int east, int south) {
        frames(1);

        move(HAT, position * 2.0 / 7 - 1);
        assertThat(devices.poll(devices.seats.first())).isEqualTo(Input.move(east, south));

        move(HAT, HAT_AT_REST);
        assertThat(devices.poll(devices.seats.first())).isEqualTo(Input.NONE);
    }

    @Test
    void aHatThatWasStoredAsAnAxisKeepsItsBindings() {
        settings.put("pad:Odd", Json.object().put("jump", Json.list(List.of("a3-"), Json::of)));
        frames(1);

        move(HAT, -1);

        assertThat(devices.poll(devices.seats.first()).holds(Button.JUMP)).isTrue();
    }

    @Test
    void aPadsOwnPauseCancelsButAGuessedOneCanBeSetWithTheRest() {
        frames(1);
        rebinding.await(List.of(Control.JUMP, Control.PAUSE));
        tap(9);
        tap(11);
        assertThat(List.of(padSource(Control.JUMP), padSource(Control.PAUSE))).containsExactly("b9", "b11");

        rebinding.await(Control.ALL);
        tap(11);

        assertThat(rebinding.next()).isNull();
        assertThat(List.of(padSource(Control.UP), padSource(Control.PAUSE))).containsExactly("a1-", "b11");
    }

    @ParameterizedTest
    @ValueSource(strings = {"KeyP", "Escape"})
    void aReboundPauseCancelsAndSoDoesEscape(String key) {
        keys.rebind(Control.PAUSE, "KeyP");
        rebinding.await(List.of(Control.JUMP));

        rebinding.offerKey(key);

        assertThat(rebinding.next()).isNull();
        assertThat(keys.of(Control.JUMP)).containsExactly("Space");
        assertThat(keys.of(Control.PAUSE)).containsExactly("KeyP");
    }

    @ParameterizedTest
    @CsvSource({
        "JUMP, Tab, controls.reserved",
        "JUMP, AltLeft, controls.reserved",
        "JUMP, CapsLock, controls.reserved",
        "PAUSE, Space, controls.only_key"
    })
    void aKeyThatCannotBeBoundIsRefusedWithAReason(Control control, String key, String reason) {
        rebinding.await(List.of(control));

        rebinding.offerKey(key);

        assertThat(rebinding.toJson().toMap()).containsEntry("outcome", reason);
        assertThat(rebinding.next()).isEqualTo(control);
        assertThat(keys.of(control)).doesNotContain(key);
    }

    @Test
    void anExchangeOfKeysIsTold() {
        rebinding.await(List.of(Control.STRIKE));

        rebinding.offerKey("Space");

        assertThat(rebinding.toJson().toMap())
                .containsEntry("outcome", "controls.exchanged")
                .containsEntry("control", "jump");
        assertThat(keys.of(Control.JUMP)).containsExactly("KeyJ");
    }
}
