package orbfall.core.control;

import java.util.List;
import orbfall.core.input.Button;
import orbfall.core.input.Input;
import orbfall.core.world.ControlState;
import orbfall.core.world.Player;
import orbfall.core.world.World;

/** Takes in each player's input. It runs on every tick, so that a press in hit pause is kept. */
public final class InputReader {
    private final World world;
    private final DialogueControl conversation;

    public InputReader(World world) {
        this.world = world;
        conversation = new DialogueControl(world);
    }

    /** {@code inputs} has one for each seat. */
    public void read(List<Input> inputs) {
        boolean turnsPage = false;
        int choiceStep = 0;
        for (int i = 0; i < world.players.size(); i++) {
            Player player = world.players.get(i);
            ControlState controls = player.controls;
            Input input = world.staging.isScene && !world.dialogue.open ? Input.NONE : inputs.get(player.seat);
            if (world.hold() == null) {
                notePresses(controls, input);
            }
            turnsPage |= controls.isNew(input, Button.USE)
                    || controls.isNew(input, Button.JUMP)
                    || controls.isNew(input, Button.STRIKE);
            choiceStep += leanOf(controls.held) == 0 ? leanOf(input) : 0;
            controls.held = input;
        }
        conversation.tick(turnsPage, choiceStep);
    }

    /** 1 for a stick that is pushed down or right, -1 for up or left, and 0 for one near its middle. */
    private static int leanOf(Input input) {
        int tilt = Math.abs(input.stickZ()) >= Math.abs(input.stickX()) ? input.stickZ() : input.stickX();
        return Math.abs(tilt) < Input.FULL_TILT / 2 ? 0 : Integer.signum(tilt);
    }

    private static void notePresses(ControlState controls, Input input) {
        for (int i = 0; i < controls.presses.size(); i++) {
            if (controls.isNew(input, controls.presses.get(i).button)) {
                controls.presses.get(i).note();
            }
        }
    }
}
