package orbfall.web.input;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import orbfall.core.input.Input;
import orbfall.core.world.Dialogue;
import orbfall.core.world.World;
import orbfall.web.page.ChangeDetector;
import orbfall.web.page.Host;
import orbfall.web.page.HudView;
import orbfall.web.page.TouchControls;

/** Listens to the keyboard, the pads and the touch screen, and gives the loop each seat's input for each tick. */
public final class InputSystem {
    private final DeviceState devices;
    private final Joining joining;
    private final InputHandler handler;
    private final KeyboardInput keyboard;
    private final PadInput pads;
    private final TouchControls touch;
    private final SeatReporter reporter;
    private final HudView hud;
    private final List<PlayerInput> players = new ArrayList<>();
    private final ChangeDetector fastShown = new ChangeDetector();
    private final ChangeDetector pageBlocked = new ChangeDetector();
    private final ChangeDetector shieldKeptUp = new ChangeDetector();
    private boolean isFast;

    public InputSystem(Host host, DeviceState devices, Rebinding rebinding, Joining joining, InputHandler handler) {
        this.devices = devices;
        this.joining = joining;
        this.handler = handler;
        keyboard = new KeyboardInput(devices, rebinding, joining, handler);
        keyboard.listen(host.getElement(), host.getListeners());
        pads = new PadInput(
                host.getElement(), devices.pads, new PadButtons(devices, rebinding, joining, handler), handler);
        hud = host.getHud();
        touch = hud.getTouch();
        touch.listen(this::onTouchButton, devices.touch.stick::set, this::onFinger);
        host.getListeners().add(host.getOverlay(), "pointerup", event -> handler.gestured());
        Interruptions.listen(host.getElement(), handler, host.getListeners(), this::interrupt);
        reporter = new SeatReporter(devices, joining, host.getControlNames());
        reporter.update(/* isInMenu= */ false);
        for (Seat seat : devices.seats.all) {
            players.add(new PlayerInput(seat, devices, () -> hud.getDialogue().readOn()));
        }
    }

    /** Call on every frame, paused or not: a pad sends no events. */
    public void readPads(double nowMs) {
        joining.followGame();
        pads.read(nowMs);
        joining.followHold(nowMs);
        reporter.update(handler.isInMenu());
    }

    /** The inputs for the next tick of a world, by seat. */
    public List<Input> poll(World world) {
        if (handler.isInMenu()) {
            return List.of();
        }
        joining.tick();
        List<Input> inputs = new ArrayList<>();
        boolean isBlocked = true;
        isFast = false;
        for (PlayerInput player : players) {
            inputs.add(player.poll(world));
            isFast |= player.fastForward.isOn();
            isBlocked &= !player.seat.isPlaying || player.dialogueGuard.isBlocking(world.dialogue);
        }
        devices.forgetTaps();
        showShield();
        if (fastShown.changes(isFast)) {
            hud.getScene().showFastForward(isFast);
        }
        if (pageBlocked.changes(isBlocked)) {
            hud.getDialogue().showBlocked(isBlocked);
        }
        return inputs;
    }

    /** Ticks to run for each one of usual play. Any player hurries a scene for all. */
    public int speed() {
        return isFast && !handler.isInMenu() ? FastForward.SPEED : 1;
    }

    /** Whether any player is holding Rewind. If so, this stands in for a tick's {@link #poll}, and uses up the taps. */
    public boolean isRewindHeld() {
        for (Seat seat : devices.seats.playing) {
            if (!handler.isInMenu() && devices.holds(seat, Control.REWIND)) {
                devices.forgetTaps();
                return true;
            }
        }
        return false;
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
        keyboard.releaseAll();
        touch.releaseAll();
        cancelPresses();
        handler.interrupted();
    }

    private void onFinger() {
        devices.lastUsed = devices.touch;
        if (!handler.isInMenu()) {
            joining.invitations.notice(devices.touch);
        }
    }

    private void onTouchButton(String name, boolean isDown) {
        Control control = requireNonNull(Control.named(name));
        if (isDown) {
            devices.touch.buttons.press(control);
        } else {
            devices.touch.buttons.release(control);
        }
    }

    /** The ring is on the touch button, or else in the first player's row of tools. */
    private void showShield() {
        boolean isKeptUp = devices.seats.seatOrFirst(devices.touch).shield.isKeptUp();
        if (shieldKeptUp.changes(isKeptUp)) {
            hud.getHints().showShield(isKeptUp);
        }
    }
}
