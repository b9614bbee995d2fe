package orbfall.core.control;

import java.util.List;
import orbfall.core.input.Button;
import orbfall.core.input.Input;
import orbfall.core.world.ControlState;
import orbfall.core.world.World;

/** Takes in each player's input. It runs on every tick, so that a press in hit pause is kept. */
public final class InputReader {
    private final World world;
    private final DialogueControl conversation;

    public InputReader(World world) {
        this.world = world;
        conversation = new DialogueControl(world);
    }

    /** {@code inputs} has one for each player, in their order. */
    public void read(List<Input> inputs) {
        boolean turnsPage = false;
        for (int i = 0; i < world.players.size(); i++) {
            ControlState controls = world.players.get(i).controls;
            Input input = inputs.get(i);
            if (world.hold() == null) {
                notePresses(controls, input);
            }
            turnsPage |= controls.isNew(input, Button.USE)
                    || controls.isNew(input, Button.JUMP)
                    || controls.isNew(input, Button.STRIKE);
            controls.held = input;
        }
        conversation.tick(turnsPage);
    }

    private static void notePresses(ControlState controls, Input input) {
        for (int i = 0; i < controls.presses.size(); i++) {
            if (controls.isNew(input, controls.presses.get(i).button)) {
                controls.presses.get(i).note();
            }
        }
    }
}
