package orbfall.core.world;

import java.util.ArrayList;
import java.util.List;
import orbfall.core.model.Choice;
import org.jspecify.annotations.Nullable;

/** The lines that are waiting to be read. Each stays until the player moves on from it. */
public final class Dialogue {
    /** Stands for the asker of a Brawl's offer, whose choices are the ids of boons. */
    public static final String BOON_OFFER = "@boons";

    /**
     * One box of dialogue.
     *
     * @param speaker empty for a narrator
     * @param choices the answers to it, if it is a question
     * @param asker the id of the entity whose script asked it, or empty
     */
    public record Line(String speaker, String text, List<Choice> choices, String asker) {
        public Line(String speaker, String text) {
            this(speaker, text, List.of(), "");
        }

        public boolean offersBoons() {
            return asker.equals(BOON_OFFER);
        }
    }

    public final List<Line> lines = new ArrayList<>();

    /** Whether the first line is showing, which holds the game. */
    public boolean open;

    /** How long it has shown, or has waited to. */
    public int ticks;

    /** Which of its answers is picked. */
    public int choice;

    public @Nullable Line shown() {
        return open ? lines.get(0) : null;
    }

    void walk(StateWalk walk) {
        walk.constants(lines);
        open = walk.flag(open);
        choice = walk.integer(choice);
        ticks = walk.integer(ticks);
    }
}
