package orbfall.web.input;

import static java.util.Objects.requireNonNull;

import orbfall.core.input.Input;
import orbfall.core.model.Loadout;
import orbfall.core.world.Dialogue;
import orbfall.core.world.World;
import orbfall.web.page.ChangeDetector;
import orbfall.web.page.Host;
import orbfall.web.page.HudView;
import orbfall.web.page.Listeners;
import orbfall.web.page.TouchControls;

/** Listens to the keyboard, the pads and the touch screen, and gives the loop one input for each tick. */
public final class InputSystem {
    private final DeviceState devices;
    private final InputHandler handler;
    private final PadInput pads;
    private final TouchControls touch;
    private final BindingReporter bindingReporter;
    private final HudView hud;
    private final DialogueGuard dialogueGuard;
    private final FastForward fastForward = new FastForward();
    private final ChangeDetector isFast = new ChangeDetector();
    private final ChangeDetector pageBlocked = new ChangeDetector();
    private final ChangeDetector shieldKeptUp = new ChangeDetector();

    public InputSystem(Host host, DeviceState devices, Rebinding rebinding, InputHandler handler, Listeners listeners) {
        this.devices = devices;
        this.handler = handler;
        new KeyboardInput(devices, rebinding, handler).listen(host.getElement(), listeners);
        pads = new PadInput(host.getElement(), devices, rebinding, handler);
        touch = host.getHud().getTouch();
        touch.listen(this::onTouchButton, devices::tilt, () -> devices.noteUse(Device.TOUCH));
        listeners.add(host.getOverlay(), "pointerup", event -> handler.gestured());
        Interruptions.listen(host.getElement(), handler, listeners, this::interrupt);
        bindingReporter = new BindingReporter(devices, host.getControlNames());
        bindingReporter.update();
        hud = host.getHud();
        dialogueGuard = new DialogueGuard(() -> hud.getDialogue().readOn());
    }

    /** Call on every frame, paused or not: a pad sends no events. */
    public void readPads(double nowMs) {
        pads.read(nowMs);
        bindingReporter.update();
    }

    /** The input for the next tick of a world. */
    public Input poll(World world) {
        if (handler.isInMenu()) {
            return Input.NONE;
        }
        Input held = devices.poll();
        Input input = dialogueGuard.filter(held, world.dialogue, world.run.tick);
        followFastForward(held, world);
        if (!world.run.tools.contains(Loadout.Tool.SHIELD)) {
            devices.lowerShield();
        }
        showShield();
        if (pageBlocked.changes(dialogueGuard.isBlocking(world.dialogue))) {
            hud.getDialogue().showBlocked(dialogueGuard.isBlocking(world.dialogue));
        }
        return input;
    }

    /** Ticks to run for each one of usual play. */
    public int speed() {
        return fastForward.isOn() && !handler.isInMenu() ? FastForward.SPEED : 1;
    }

    /** The answer that has been clicked or tapped since the last call, or -1. */
    public int takeClickedAnswer(World world) {
        Dialogue.Line line = world.dialogue.shown();
        return line == null || line.choices().isEmpty() ? -1 : hud.getDialogue().takeClickedAnswer();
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

    private void onTouchButton(String name, boolean isDown) {
        Control control = requireNonNull(Control.named(name));
        if (isDown) {
            devices.touch(control);
        } else {
            devices.lift(control);
        }
    }

    private void followFastForward(Input held, World world) {
        fastForward.tick(held, world.staging.isScene && !world.dialogue.open);
        if (fastForward.isOn()) {
            // It would be a jump as the scene ends.
            dialogueGuard.ignoreHeld();
        }
        if (isFast.changes(fastForward.isOn())) {
            hud.getScene().showFastForward(fastForward.isOn());
        }
    }

    private void showShield() {
        if (shieldKeptUp.changes(devices.keepsShieldUp())) {
            hud.getHints().showShield(devices.keepsShieldUp());
        }
    }
}
