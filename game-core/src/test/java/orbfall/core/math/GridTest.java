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
        Grid<Box> grid = new Grid<>(40, 30, 2);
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
        Grid<String> grid = new Grid<>(40, 40, 2);
        grid.add("near", new Box().setStanding(5, 0, 5, 0.5, 1));
        grid.add("far", new Box().setStanding(15, 0, 5, 0.5, 1));
        List<String> found = new ArrayList<>();
        grid.search(new Box().setStanding(5, 0, 5, 1, 1), found);
        assertThat(found).containsExactly("near");
    }

    @Test
    void aFullCellKeepsWhatCameFirstUntilItIsCleared() {
        Grid<String> grid = new Grid<>(40, 40, 2, 2);
        Box spot = new Box().setStanding(5, 0, 5, 0.5, 1);
        List<String> found = new ArrayList<>();
        List.of("first", "second", "third").forEach(name -> grid.add(name, spot));
        grid.search(spot, found);
        assertThat(found).containsExactlyInAnyOrder("first", "second");

        grid.clear();
        grid.add("third", spot);
        grid.search(spot, found);
        assertThat(found).containsExactly("third");
    }

    /** Some lie partly or wholly outside the grid. */
    private static Box randomBox(Rng random) {
        return new Box().setStanding(random.between(-10, 50), 0, random.between(-10, 40), random.between(0.1, 5), 1);
    }
}
