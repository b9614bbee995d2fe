package orbfall.core.world;

import java.util.ArrayList;
import java.util.List;
import orbfall.core.model.Action;
import org.jspecify.annotations.Nullable;

/** What is left of a script that has come to a {@code wait}. */
public final class WaitingScript {
    public final List<Action> rest = new ArrayList<>();

    /** Whose script it is. Null for the room's. */
    public @Nullable Entity self;

    /** The seat of the player whom a script of the room meant as it came to the wait. */
    public int actingSeat;

    public int ticksLeft;

    /** Whether it is waiting in the middle of a scene. */
    public boolean isScene;

    /** Whether it ends if its entity dies: a boss's pattern does, and its death's script does not. */
    public boolean needsLife;

    void walk(StateWalk walk) {
        walk.constants(rest);
        self = walk.entity(self);
        actingSeat = walk.integer(actingSeat);
        ticksLeft = walk.integer(ticksLeft);
        isScene = walk.flag(isScene);
        needsLife = walk.flag(needsLife);
    }
}
