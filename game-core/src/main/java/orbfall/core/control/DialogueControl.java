package orbfall.core.control;

import orbfall.core.event.EventType;
import orbfall.core.world.Dialogue;
import orbfall.core.world.World;

/** Opens the dialogue, and turns its pages. */
final class DialogueControl {
    /** Someone who was striking when a line came up has not read it yet. */
    private static final int SHORTEST_READ = 15;

    private final World world;
    private final Dialogue dialogue;

    DialogueControl(World world) {
        this.world = world;
        dialogue = world.dialogue;
    }

    /** {@code turnsPage} says whether any player has just pressed a button that does. */
    void tick(boolean turnsPage) {
        if (dialogue.open) {
            if (++dialogue.ticks >= SHORTEST_READ && world.imposedHold == null && turnsPage) {
                dialogue.lines.remove(0);
                showNextLine();
            }
        } else if (!dialogue.lines.isEmpty() && isAtEase()) {
            showNextLine();
        }
    }

    /** A hold in the middle of a jump would spoil the jump. */
    private boolean isAtEase() {
        return world.hold() == null
                && !world.anyPlayer(player -> !player.entity.isAlive() || !player.entity.body.grounded);
    }

    private void showNextLine() {
        dialogue.ticks = 0;
        dialogue.open = !dialogue.lines.isEmpty();
        if (dialogue.open) {
            world.emit(EventType.SPOKE, world.firstPlayer().entity);
        }
    }
}
