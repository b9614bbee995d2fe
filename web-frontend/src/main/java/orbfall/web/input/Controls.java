package orbfall.web.input;

import orbfall.core.input.Input;
import orbfall.web.page.Host;
import orbfall.web.page.Listeners;

/** Listens to the keyboard, the pads and the touch screen. */
public final class Controls {
    private final Devices devices;
    private final Audience audience;
    private final PadInput pads;
    private final TouchInput touch;

    public Controls(Host host, Devices devices, Prompts prompts, Audience audience, Listeners listeners) {
        this.devices = devices;
        this.audience = audience;
        new KeyInput(devices, prompts, audience).listen(host.getElement(), listeners);
        pads = new PadInput(host.getElement(), devices, audience);
        touch = new TouchInput(host, devices, audience, listeners);
    }

    /** Call on every frame, paused or not: a pad sends no events. */
    public void readPads(double nowMs) {
        pads.read(nowMs);
    }

    /** The input for the next tick. */
    public Input poll() {
        return audience.isInMenu() ? Input.NONE : devices.poll();
    }

    public void releaseAll() {
        devices.releaseAll();
        touch.releaseAll();
    }
}
