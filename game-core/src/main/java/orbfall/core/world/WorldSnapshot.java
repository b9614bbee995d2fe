package orbfall.core.world;

import orbfall.core.event.Events;
import orbfall.core.level.Level;

/** A copy of a room and its run, between two ticks. It never changes, so it can be restored any number of times. */
@Derived
public final class WorldSnapshot {
    private final Level level;
    private final StateTape tape;

    public WorldSnapshot(World world) {
        level = world.level;
        tape = world.lastTape.blankOfSameSize();
        StateWalk.save(world, tape);
        world.lastTape = tape;
    }

    /**
     * Puts a game back, and returns its world. In the same room that is still {@code current}, and those who are in it
     * both now and then are still the same objects, so whatever shows it can carry on.
     */
    @SuppressWarnings("ReferenceEquality") // A level is not compared by content.
    public World restore(World current, Events events) {
        if (current.level != level) {
            return restore(current.run, events);
        }
        StateWalk.restore(current, tape);
        current.budget.renew();
        current.restores++;
        return current;
    }

    /** Makes the room anew, and puts {@code run} back as it was. */
    public World restore(Run run, Events events) {
        World world = new World(level, run, events);
        StateWalk.restore(world, tape);
        return world;
    }
}
