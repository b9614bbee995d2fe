package orbfall.web.input;

import java.util.List;
import orbfall.core.input.Input;
import orbfall.core.model.Loadout;
import orbfall.core.world.World;
import orbfall.web.page.Host;
import orbfall.web.page.Listeners;
import orbfall.web.page.Widget;

/** Listens to the keyboard, the pads and the touch screen, and gives the loop one input for each tick. */
public final class InputSystem {
    private final DeviceState devices;
    private final InputHandler handler;
    private final PadInput pads;
    private final TouchInput touch;
    private final DialogueGuard dialogueGuard = new DialogueGuard();
    private final Widget blockedMark;
    private final List<Widget> shieldButtons;
    private boolean showsShieldUp;

    public InputSystem(
            Host host,
            DeviceState devices,
            ButtonPrompts prompts,
            Rebinding rebinding,
            InputHandler handler,
            Listeners listeners) {
        this.devices = devices;
        this.handler = handler;
        new KeyboardInput(devices, prompts, rebinding, handler).listen(host.getElement(), listeners);
        pads = new PadInput(host.getElement(), devices, rebinding, handler);
        touch = new TouchInput(host, devices, handler, listeners);
        new SecondFingerClicks().listen(host.getOverlay(), listeners);
        Interruptions.listen(host.getElement(), handler, listeners, this::interrupt);
        blockedMark = new Widget(host.getOverlay(), "page-turn-blocked");
        shieldButtons = List.of(new Widget(host.getOverlay(), "shield"), new Widget(host.getOverlay(), "touch-shield"));
    }

    /** Call on every frame, paused or not: a pad sends no events. */
    public void readPads(double nowMs) {
        pads.read(nowMs);
    }

    /** The input for the next tick of a world. */
    public Input poll(World world) {
        if (handler.isInMenu()) {
            return Input.NONE;
        }
        Input input = dialogueGuard.filter(devices.poll(), world.dialogue, world.run.tick);
        if (!world.run.tools.contains(Loadout.Tool.SHIELD)) {
            devices.lowerShield();
        }
        showShield();
        blockedMark.setOn(dialogueGuard.isBlocking(world.dialogue));
        return input;
    }

    /** Call when the screen or the game changes. See {@link DeviceState#cancelPresses}. */
    public void cancelPresses() {
        touch.cancelPresses();
        devices.cancelPresses();
        showShield();
    }

    /** Keys and fingers may now come up unheard, so none counts as down. */
    private void interrupt() {
        devices.releaseKeys();
        touch.releaseAll();
        cancelPresses();
        handler.interrupted();
    }

    private void showShield() {
        if (showsShieldUp != devices.keepsShieldUp()) {
            showsShieldUp = devices.keepsShieldUp();
            shieldButtons.forEach(button -> button.setClass("kept-up", showsShieldUp));
        }
    }
}
