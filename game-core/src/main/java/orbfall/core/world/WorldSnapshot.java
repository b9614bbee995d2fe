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
    private final Level level;
    private final List<@Nullable Object> constants = new ArrayList<>();
    private double[] numbers = new double[256];
    private int size;

    public WorldSnapshot(World world) {
        level = world.level;
        new Saving(world).walkAll();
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
                numbers = Arrays.copyOf(numbers, size * 2);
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
        private int nextNumber;
        private int nextConstant;

        Restoring(World world) {
            super(world, /* restores= */ true);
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
