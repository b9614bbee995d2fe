package orbfall.web.input;

import java.util.ArrayList;
import java.util.List;
import orbfall.core.json.Json;
import orbfall.core.json.Words;
import orbfall.web.settings.Settings;
import org.jspecify.annotations.Nullable;

/** One gamepad, with the bindings of the seat that has it. It is the same object when it is plugged in again. */
final class Pad extends Controller {
    /** Presses in step with another pad's, less those of its own, that show a pad to be a copy of it. */
    private static final int ECHOES = 2;

    private static final int MOST_ECHOES = 6;

    final String id;
    final boolean isStandard;

    /** Its place in the browser's list, now or when it was unplugged. */
    int slot;

    PadSources sources = new PadSources();

    /** The sources that went down in the latest reading. */
    List<String> pressed = List.of();

    private final Settings settings;
    private boolean isConnected;
    private @Nullable Bindings bindings;
    private int seat;
    private boolean bindsHat;
    private int echoes;

    /** Buttons that were down when the screen changed, and count for nothing until they come up. */
    private final List<String> stale = new ArrayList<>();

    Pad(String id, boolean isStandard, Settings settings) {
        super(Device.GAMEPAD);
        this.id = id;
        this.isStandard = isStandard;
        this.settings = settings;
    }

    void update(PadReading reading, double nowMs) {
        isConnected = true;
        slot = reading.slot;
        pressed = sources.update(reading, nowMs);
        stale.removeIf(source -> sources.value(source) < PadReading.PRESSED);
    }

    /** Call while it cannot be read. */
    void release() {
        sources = new PadSources();
        pressed = List.of();
    }

    void unplug() {
        isConnected = false;
        release();
    }

    /** Call when it has been pressed. {@code isInStep} is whether another pad was too, in the same reading. */
    void countEcho(boolean isInStep) {
        echoes = isInStep ? Math.min(MOST_ECHOES, echoes + 1) : Math.max(0, echoes - 1);
    }

    /** Whether it only repeats another. Steam and some drivers show one pad to the browser as two. */
    boolean isEcho() {
        return echoes >= ECHOES;
    }

    void useBindingsOf(int newSeat) {
        if (newSeat != seat) {
            seat = newSeat;
            bindings = null;
        }
    }

    /**
     * A seat has one set for all the pads that the browser knows, and one for each other model. Such a model's
     * buttons, once found by the first player, serve the others until they choose their own.
     */
    Bindings bindings() {
        if (bindings == null || bindsHat != sources.hasHat()) {
            bindsHat = sources.hasHat();
            String ofSeat = seat == 0 ? "pad" : "pad" + (seat + 1);
            String name = isStandard ? ofSeat : ofSeat + ":" + id;
            String inherited = isStandard ? name : "pad:" + id;
            bindings = new Bindings(settings, name, inherited, "b", this::usualSources, this::resolve);
        }
        return bindings;
    }

    @Override
    double strength(Control control) {
        double strongest = 0;
        for (String source : bindings().of(control)) {
            strongest = Math.max(strongest, stale.contains(source) ? 0 : sources.value(source));
        }
        return strongest;
    }

    @Override
    boolean isConnected() {
        return isConnected;
    }

    /** Whether a source is down, even if it counts for nothing. */
    boolean isDown(String source) {
        return sources.value(source) >= PadReading.PRESSED;
    }

    /** See {@link DeviceState#cancelPresses}. */
    void cancelPresses() {
        for (String source : sources.held()) {
            Control control = bindings().controlOf(source);
            if (control != null && !control.isContinuous()) {
                stale.add(source);
            }
        }
    }

    @Override
    Json toJson() {
        return Json.object()
                .putWord("device", device)
                .put("bindings", bindings().toJson())
                .put("id", id)
                .put("isStandard", isStandard);
    }

    private String resolve(String source) {
        return sources.resolve(source);
    }

    private String usualSources(Control control) {
        boolean isOnHat = !isStandard && bindsHat && Control.DIRECTIONS.contains(control);
        return isOnHat ? control.padSources + " hat-" + Words.of(control) : control.padSources;
    }
}
