package orbfall.web.input;

import orbfall.core.json.Words;
import orbfall.web.page.ChangeDetector;
import orbfall.web.page.ControlNames;

/** Tells the page which device the player used last and what each control is bound to, for it to name them. */
final class BindingReporter {
    private final DeviceState devices;
    private final ControlNames names;
    private final ChangeDetector device = new ChangeDetector();
    private final ChangeDetector bindings = new ChangeDetector();

    BindingReporter(DeviceState devices, ControlNames names) {
        this.devices = devices;
        this.names = names;
    }

    /** Call on every frame. */
    void update() {
        Bindings padBindings = devices.pad.bindings();
        boolean isOtherDevice = device.changes(devices.lastUsed());
        if (bindings.changes(padBindings, devices.settings.revision(), 0) || isOtherDevice) {
            for (Control control : Control.ALL) {
                names.bind(
                        Words.of(control),
                        devices.keys.of(control).get(0),
                        padBindings.of(control).get(0));
            }
            ConnectedPad pad = devices.pad.current();
            names.use(Words.of(devices.lastUsed()), pad.id, pad.isStandard);
        }
    }
}
