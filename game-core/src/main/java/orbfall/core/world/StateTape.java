package orbfall.core.world;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The values of a {@link StateWalk}, in its order. Each kind has an array of its own, so that none is boxed. */
@Derived
final class StateTape {
    /** Room for what has come into a room since the last tape. */
    private static final int SLACK = 128;

    private double[] numbers;
    private int[] integers;
    private @Nullable Object[] constants;

    // Where the next of each is written or read.
    private int nextNumber;
    private int nextInteger;
    private int nextConstant;

    StateTape() {
        this(new double[SLACK], new int[SLACK], new Object[SLACK]);
    }

    private StateTape(double[] numbers, int[] integers, @Nullable Object[] constants) {
        this.numbers = numbers;
        this.integers = integers;
        this.constants = constants;
    }

    /** A tape to write as much on as this one has. Growing its arrays from nothing would take a third of the time. */
    StateTape blankOfSameSize() {
        return new StateTape(
                new double[nextNumber + SLACK], new int[nextInteger + SLACK], new Object[nextConstant + SLACK]);
    }

    /** The same values, to be read from the first. */
    StateTape rewound() {
        return new StateTape(numbers, integers, constants);
    }

    void writeNumber(double value) {
        if (nextNumber == numbers.length) {
            numbers = Arrays.copyOf(numbers, 2 * nextNumber);
        }
        numbers[nextNumber++] = value;
    }

    void writeInteger(int value) {
        if (nextInteger == integers.length) {
            integers = Arrays.copyOf(integers, 2 * nextInteger);
        }
        integers[nextInteger++] = value;
    }

    void writeConstant(@Nullable Object value) {
        if (nextConstant == constants.length) {
            constants = Arrays.copyOf(constants, 2 * nextConstant);
        }
        constants[nextConstant++] = value;
    }

    double readNumber() {
        return numbers[nextNumber++];
    }

    int readInteger() {
        return integers[nextInteger++];
    }

    @Nullable
    Object readConstant() {
        return constants[nextConstant++];
    }
}
