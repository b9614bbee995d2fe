package orbfall.core.world;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The lines that are waiting to be read. Each stays until the player moves on from it. */
public final class Dialogue {
    /** {@code speaker} is empty for a narrator. */
    public record Line(String speaker, String text) {}

    public final List<Line> lines = new ArrayList<>();

    /** Whether the first line is showing, which holds the game. */
    public boolean open;

    /** How long it has shown. */
    public int ticks;

    public @Nullable Line shown() {
        return open ? lines.get(0) : null;
    }

    void walk(StateWalk walk) {
        walk.constants(lines);
        open = walk.flag(open);
        ticks = walk.integer(ticks);
    }
}
