package orbfall.core.math;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class GridTest {
    @Test
    void findsEveryOverlappingBoxExactlyOnce() {
        Rng random = new Rng(1);
        Grid<Box> grid = new Grid<>(40, 30, 2, new WorkBudget());
        List<Box> found = new ArrayList<>();
        for (int round = 0; round < 20; round++) {
            grid.clear();
            List<Box> boxes =
                    Stream.generate(() -> randomBox(random)).limit(200).toList();
            boxes.forEach(box -> grid.add(box, box));
            for (int i = 0; i < 50; i++) {
                Box area = randomBox(random);
                grid.search(area, found);
                assertThat(found).doesNotHaveDuplicates().isSubsetOf(boxes);
                assertThat(found.stream().filter(area::overlaps))
                        .containsExactlyInAnyOrderElementsOf(
                                boxes.stream().filter(area::overlaps).toList());
            }
        }
    }

    @Test
    void leavesOutWhatIsFar() {
        Grid<String> grid = new Grid<>(40, 40, 2, new WorkBudget());
        grid.add("near", new Box().setStanding(5, 0, 5, 0.5, 1));
        grid.add("far", new Box().setStanding(15, 0, 5, 0.5, 1));
        List<String> found = new ArrayList<>();
        grid.search(new Box().setStanding(5, 0, 5, 1, 1), found);
        assertThat(found).containsExactly("near");
    }

    @Test
    void aSearchPaysForEachCellAndEachItemThatItLooksAt() {
        WorkBudget budget = new WorkBudget();
        Grid<Integer> grid = new Grid<>(40, 40, 2, budget);
        List<Integer> found = new ArrayList<>();
        for (int i = 0; i < 1000; i++) {
            grid.add(i, new Box().setStanding(5, 0, 5, 0.5, 1));
        }

        grid.search(new Box().setStanding(6, 0, 6, 0.5, 1), found);

        assertThat(found).hasSize(1000);
        assertThat(WorkBudget.PER_TICK - budget.left()).isEqualTo(4 + 1000);
    }

    /** Some lie partly or wholly outside the grid. */
    private static Box randomBox(Rng random) {
        return new Box().setStanding(random.between(-10, 50), 0, random.between(-10, 40), random.between(0.1, 5), 1);
    }
}
