package orbfall.core.control;

import orbfall.core.event.EventType;
import orbfall.core.input.Button;
import orbfall.core.input.Input;
import orbfall.core.world.Dialogue;
import orbfall.core.world.Hands;
import orbfall.core.world.World;

/** Opens the dialogue, and turns its pages. */
final class Conversation {
    /** Someone who was striking when a line came up has not read it yet. */
    private static final int SHORTEST_READ = 15;

    private final World world;
    private final Dialogue dialogue;

    Conversation(World world) {
        this.world = world;
        dialogue = world.dialogue;
    }

    /** Call before the input becomes the held one. */
    void listen(Input input) {
        if (dialogue.open) {
            if (++dialogue.ticks >= SHORTEST_READ && world.imposedHold == null && isNewPress(input)) {
                dialogue.lines.remove(0);
                showNextLine();
            }
        } else if (!dialogue.lines.isEmpty() && isAtEase()) {
            showNextLine();
        }
    }

    /** A hold in the middle of a jump would spoil the jump. */
    private boolean isAtEase() {
        return world.hold() == null && world.player.isAlive() && world.player.body.grounded;
    }

    private boolean isNewPress(Input input) {
        Hands hands = world.hands;
        return hands.isNew(input, Button.USE) || hands.isNew(input, Button.JUMP) || hands.isNew(input, Button.STRIKE);
    }

    private void showNextLine() {
        dialogue.ticks = 0;
        dialogue.open = !dialogue.lines.isEmpty();
        if (dialogue.open) {
            world.emit(EventType.SPOKE, world.player);
        }
    }
}
