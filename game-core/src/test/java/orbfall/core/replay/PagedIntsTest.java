package orbfall.core.replay;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PagedIntsTest {
    private record Twins(PagedInts paged, List<Integer> plain) {}

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3})
    void aChangeToOneCopyShowsInNoOther(int seed) {
        Random random = new Random(seed);
        List<Twins> all = new ArrayList<>(List.of(new Twins(new PagedInts(), new ArrayList<>())));
        for (int round = 0; round < 400; round++) {
            Twins twins = all.get(random.nextInt(all.size()));
            change(twins, random);
            if (random.nextInt(10) == 0) {
                all.add(new Twins(twins.paged.copy(), new ArrayList<>(twins.plain)));
            }
        }

        assertThat(all).anyMatch(twins -> twins.plain.size() > 1000);
        for (Twins twins : all) {
            assertThat(IntStream.range(0, twins.paged.size())
                            .mapToObj(twins.paged::get)
                            .toList())
                    .isEqualTo(twins.plain);
        }
    }

    private static void change(Twins twins, Random random) {
        for (int i = Math.min(twins.plain.size(), random.nextInt(300)); i > 0; i--) {
            twins.paged.removeLast();
            twins.plain.remove(twins.plain.size() - 1);
        }
        if (!twins.plain.isEmpty()) {
            twins.paged.setLast(-1);
            twins.plain.set(twins.plain.size() - 1, -1);
        }
        for (int value : random.ints(random.nextInt(400)).toArray()) {
            twins.paged.add(value);
            twins.plain.add(value);
        }
    }
}
