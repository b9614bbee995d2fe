package orbfall.core.world;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import orbfall.core.event.Events;
import orbfall.core.level.Level;
import org.jspecify.annotations.Nullable;

/** A copy of a room and its run, between two ticks. It never changes, so it can be restored any number of times. */
@Derived
public final class WorldSnapshot {
    /** Room for what has come since the last snapshot. */
    private static final int SLACK = 256;

    private static final int CONSTANTS_PER_ENTITY = 10;

    private final Level level;
    private final List<@Nullable Object> constants;
    private double[] numbers;
    private int size;

    public WorldSnapshot(World world) {
        level = world.level;
        // Growing the arrays from nothing would take a third of the time.
        constants = new ArrayList<>(CONSTANTS_PER_ENTITY * world.entities.size() + SLACK);
        numbers = new double[world.lastSnapshotSize + SLACK];
        new Saving(world).walkAll();
        world.lastSnapshotSize = size;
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
        new Restoring(current).walkAll();
        current.budget.renew();
        current.restores++;
        return current;
    }

    /** Makes the room anew, and puts {@code run} back as it was. */
    public World restore(Run run, Events events) {
        World world = new World(level, run, events);
        new Restoring(world).walkAll();
        return world;
    }

    @Derived
    private final class Saving extends StateWalk {
        Saving(World world) {
            super(world, /* restores= */ false);
        }

        @Override
        double number(double value) {
            if (size == numbers.length) {
                numbers = Arrays.copyOf(numbers, size + size / 2);
            }
            numbers[size++] = value;
            return value;
        }

        @Override
        <T> @Nullable T optional(@Nullable T value) {
            constants.add(value);
            return value;
        }
    }

    @Derived
    private final class Restoring extends StateWalk {
        private final World world;
        private int nextNumber;
        private int nextConstant;

        Restoring(World world) {
            super(world, /* restores= */ true);
            this.world = world;
        }

        @Override
        Entity entityFrom(Origin origin, @Nullable Entity unused) {
            Entity entity = world.findNearOrFar(origin.id());
            boolean isFree = entity != null && !entity.isPlayer() && !isMentioned(entity);
            if (entity == null || !isFree || entity.born != origin.born() || !entity.start.equals(origin.start(), 0)) {
                return new Entity(origin.id(), origin.model(), origin.start(), origin.born());
            }
            entity.model = origin.model();
            entity.body.resize(entity.model.body().size());
            return entity;
        }

        @Override
        double number(double value) {
            return numbers[nextNumber++];
        }

        @Override
        @SuppressWarnings("unchecked") // The same line of the same walk saved it.
        <T> @Nullable T optional(@Nullable T value) {
            return (T) constants.get(nextConstant++);
        }
    }
}
