package orbfall.core.math;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * Finds what is near a box, as seen from above. Whatever lies outside the grid counts as in its nearest cell.
 * Once its arrays have grown to fit, neither refilling nor searching allocates.
 */
public final class Grid<T> {
    /** Is told of an item, and of the cells at the north-west and south-east corners of those that it lies in. */
    public interface Visitor<T> {
        void visit(T item, int firstCell, int lastCell);
    }

    /** Slot 0 is never used, so that a zeroed array reads as empty cells. */
    private static final int NONE = 0;

    // A slot is one item in one cell, stored as these five ints.
    private static final int CELL = 0;
    private static final int NEXT = 1;
    private static final int ITEM = 2;
    private static final int EDGES = 3;
    private static final int ITEMS_SO_FAR = 4;
    private static final int SLOT_SIZE = 5;

    // Bits of EDGES: the item also lies in the cell to the west, or to the north.
    private static final int CONTINUES_WEST = 1;
    private static final int CONTINUES_NORTH = 2;

    private final double cellsPerUnit;
    private final int columns;
    private final int rows;
    private final WorkBudget budget;
    private final int[] firstSlot;
    private final List<T> items = new ArrayList<>();
    private int[] slots = new int[64 * SLOT_SIZE];
    private int slotsEnd = SLOT_SIZE;
    private int fullestCell;

    /** Each search is paid for from {@code budget}. */
    public Grid(int width, int depth, int cellSize, WorkBudget budget) {
        this.budget = budget;
        cellsPerUnit = 1.0 / cellSize;
        columns = width / cellSize + 1;
        rows = depth / cellSize + 1;
        firstSlot = new int[columns * rows];
    }

    /** Costs as much as was added, however large the grid is. */
    public void clear() {
        for (int slot = SLOT_SIZE; slot < slotsEnd; slot += SLOT_SIZE) {
            firstSlot[slots[slot + CELL]] = NONE;
        }
        slotsEnd = SLOT_SIZE;
        fullestCell = 0;
        items.clear();
    }

    public void add(T item, Box box) {
        add(item, column(box.minX), column(box.maxX), row(box.minZ), row(box.maxZ));
    }

    /** Adds an item where a {@link Visitor} was told that it lay. */
    public void add(T item, int firstCell, int lastCell) {
        add(item, firstCell % columns, lastCell % columns, firstCell / columns, lastCell / columns);
    }

    private void add(T item, int west, int east, int north, int south) {
        for (int z = north; z <= south; z++) {
            for (int x = west; x <= east; x++) {
                link(z * columns + x, edges(x > west, z > north));
            }
        }
        items.add(item);
    }

    public int size() {
        return items.size();
    }

    /** In the order in which they were added. */
    public void forEach(Visitor<T> visitor) {
        int first = SLOT_SIZE;
        for (int slot = SLOT_SIZE; slot < slotsEnd; slot += SLOT_SIZE) {
            int next = slot + SLOT_SIZE;
            if (next == slotsEnd || slots[next + ITEM] != slots[slot + ITEM]) {
                visitor.visit(items.get(slots[slot + ITEM]), slots[first + CELL], slots[slot + CELL]);
                first = next;
            }
        }
    }

    public boolean isEmpty() {
        return slotsEnd == SLOT_SIZE;
    }

    /** The most items that share a cell. */
    public int fullestCell() {
        return fullestCell;
    }

    /** Replaces the contents of {@code found} with each item that shares a cell with the box, once. */
    public void search(Box box, List<T> found) {
        found.clear();
        gather(box, found);
    }

    /** The same, but adds to what {@code found} has. */
    public void gather(Box box, List<T> found) {
        if (isEmpty()) {
            return;
        }
        int west = column(box.minX);
        int east = column(box.maxX);
        int north = row(box.minZ);
        int south = row(box.maxZ);
        int steps = 0;
        for (int z = north; z <= south; z++) {
            for (int x = west; x <= east; x++) {
                // An item that continues into a cell which this search has visited was found there.
                int visited = edges(x > west, z > north);
                int first = firstSlot[z * columns + x];
                steps += 1 + slots[first + ITEMS_SO_FAR];
                for (int slot = first; slot != NONE; slot = slots[slot + NEXT]) {
                    if ((slots[slot + EDGES] & visited) == 0) {
                        found.add(items.get(slots[slot + ITEM]));
                    }
                }
            }
        }
        budget.spend(steps);
    }

    private void link(int cell, int edges) {
        int held = slots[firstSlot[cell] + ITEMS_SO_FAR];
        fullestCell = held < fullestCell ? fullestCell : held + 1;
        if (slotsEnd == slots.length) {
            slots = Arrays.copyOf(slots, 2 * slots.length);
        }
        slots[slotsEnd + CELL] = cell;
        slots[slotsEnd + NEXT] = firstSlot[cell];
        slots[slotsEnd + ITEM] = items.size();
        slots[slotsEnd + EDGES] = edges;
        slots[slotsEnd + ITEMS_SO_FAR] = held + 1;
        firstSlot[cell] = slotsEnd;
        slotsEnd += SLOT_SIZE;
    }

    private static int edges(boolean west, boolean north) {
        return (west ? CONTINUES_WEST : 0) | (north ? CONTINUES_NORTH : 0);
    }

    private int column(double x) {
        return Scalars.clamp((int) (x * cellsPerUnit), 0, columns - 1);
    }

    private int row(double z) {
        return Scalars.clamp((int) (z * cellsPerUnit), 0, rows - 1);
    }
}
