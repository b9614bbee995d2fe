package orbfall.web.input;

import orbfall.web.settings.Settings;
import org.jspecify.annotations.Nullable;

/** The keys that are down, and whose they are. One player has them all, and two have a side each. */
final class Keyboard {
    final HeldButtons<String> keysDown = new HeldButtons<>();

    /** All the keys, or the left side while the right is taken. */
    final KeyGroup first;

    /** The right side. */
    final KeyGroup second;

    private final Settings settings;
    private final Bindings whole;
    private final Bindings left;

    Keyboard(Settings settings) {
        this.settings = settings;
        whole = Bindings.ofKeys(settings, "keys", control -> control.keys);
        left = Bindings.ofKeys(settings, "keys_left", control -> control.leftKeys);
        first = new KeyGroup(whole, keysDown);
        second = new KeyGroup(Bindings.ofKeys(settings, "keys_right", control -> control.rightKeys), keysDown);
    }

    void setShared(boolean isShared) {
        first.bindings = isShared ? left : whole;
    }

    /** A key that is bound to nothing is the first group's. */
    KeyGroup groupOf(String code) {
        return first.bindings == left && second.bindings.controlOf(code) != null ? second : first;
    }

    /** Null for a key that does nothing. */
    @Nullable
    Control controlOf(String code) {
        Control control = groupOf(code).bindings.controlOf(code);
        return control != null && Control.offered(settings).contains(control) ? control : null;
    }

    /** Whether binding a key for one of two players would take it from the other. */
    boolean isOtherSides(String code, KeyGroup group) {
        KeyGroup other = group == first ? second : first;
        return first.bindings == left && other.bindings.controlOf(code) != null;
    }

    /** Resets both sides together, since one's usual keys may have been bound on the other. */
    void reset() {
        if (first.bindings == left) {
            second.bindings.reset();
        }
        first.bindings.reset();
    }

    /** See {@link DeviceState#cancelPresses}. */
    void cancelPresses() {
        keysDown.releaseIf(code -> {
            Control control = controlOf(code);
            return control == null || !control.isContinuous();
        });
    }
}
