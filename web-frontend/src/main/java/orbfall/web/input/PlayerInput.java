package orbfall.web.input;

import java.util.function.BooleanSupplier;
import orbfall.core.input.Input;
import orbfall.core.model.Loadout;
import orbfall.core.world.World;

/** Makes one seat's input for the rules out of what its player holds. */
final class PlayerInput {
    final Seat seat;
    final DialogueGuard dialogueGuard;
    final FastForward fastForward = new FastForward();

    private final DeviceState devices;

    /** For {@code readOn}, see {@link DialogueGuard}. */
    PlayerInput(Seat seat, DeviceState devices, BooleanSupplier readOn) {
        this.seat = seat;
        this.devices = devices;
        dialogueGuard = new DialogueGuard(readOn);
    }

    /** Call for each tick, whether or not the seat has a player. */
    Input poll(World world) {
        Input held = devices.poll(seat);
        Input input = dialogueGuard.filter(held, world.dialogue, world.run.tick);
        fastForward.tick(held, world.staging.isScene && !world.dialogue.open);
        if (fastForward.isOn()) {
            // It would be a jump as the scene ends.
            dialogueGuard.ignoreHeld();
        }
        if (!world.run.tools.contains(Loadout.Tool.SHIELD)) {
            devices.lowerShield(seat);
        }
        return input;
    }
}
