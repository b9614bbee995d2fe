package orbfall.core.control;

import java.util.List;
import orbfall.core.event.EventType;
import orbfall.core.math.Scalars;
import orbfall.core.model.Action;
import orbfall.core.world.Dialogue;
import orbfall.core.world.Entity;
import orbfall.core.world.World;

/** Opens the dialogue, turns its pages, and takes the answers to its questions. */
public final class DialogueControl {
    /** Someone who was striking when a line came up has not read it yet. */
    private static final int SHORTEST_READ = 15;

    /** Ticks that a line waits for several players to be on the ground at once. */
    private static final int PATIENCE = 90;

    private final World world;
    private final Dialogue dialogue;

    public DialogueControl(World world) {
        this.world = world;
        dialogue = world.dialogue;
    }

    /** Gives an answer to the question that is showing, as a click on it does. Says whether there was such an answer. */
    public boolean choose(int index) {
        Dialogue.Line line = dialogue.shown();
        if (line == null || index >= line.choices().size()) {
            return false;
        }
        dialogue.choice = index;
        turnPage();
        return true;
    }

    /**
     * @param turnsPage whether any player has just pressed a button that does
     * @param choiceStep how far the sticks have just moved the pick among the answers
     */
    void tick(boolean turnsPage, int choiceStep) {
        if (dialogue.open) {
            int lastChoice = Math.max(0, dialogue.lines.get(0).choices().size() - 1);
            dialogue.choice = Scalars.clamp(dialogue.choice + choiceStep, 0, lastChoice);
            if (++dialogue.ticks >= SHORTEST_READ && world.imposedHold == null && turnsPage) {
                turnPage();
            }
        } else if (!dialogue.lines.isEmpty()) {
            dialogue.ticks++;
            if (isAtEase()) {
                showNextLine();
            }
        }
    }

    /** A hold in the middle of a jump would spoil the jump. */
    private boolean isAtEase() {
        boolean hasStander = world.players.any(player -> player.isUp() && player.entity.body.grounded);
        boolean hasJumper = world.players.any(player -> player.isUp() && !player.entity.body.grounded);
        return world.hold() == null && hasStander && (!hasJumper || dialogue.ticks >= PATIENCE);
    }

    private void turnPage() {
        Dialogue.Line line = dialogue.lines.remove(0);
        if (!line.choices().isEmpty()) {
            List<Action> script = line.choices().get(dialogue.choice).script();
            Entity asker = world.entities.find(line.asker());
            if (asker == null) {
                world.scripts.ofRoom.add(script);
            } else {
                world.cue(script, asker);
            }
        }
        showNextLine();
    }

    private void showNextLine() {
        dialogue.choice = 0;
        dialogue.ticks = 0;
        dialogue.open = !dialogue.lines.isEmpty();
        if (dialogue.open) {
            world.emit(EventType.SPOKE, world.players.acting().entity);
        }
    }
}
