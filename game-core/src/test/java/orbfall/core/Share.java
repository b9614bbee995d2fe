package orbfall.core;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The part of a long check of the built-in rooms that every run plays. {@code -Drooms.sweep} plays all of it. */
public final class Share {
    public static final boolean IS_WHOLE = Boolean.getBoolean("rooms.sweep");

    private Share() {}

    /** Every third case, from {@code first}. Checks that differ in that spread over all the rooms. */
    public static <T> Stream<T> third(int first, Stream<T> cases) {
        List<T> all = cases.toList();
        return IntStream.range(0, all.size())
                .filter(index -> IS_WHOLE || index % 3 == first)
                .mapToObj(all::get);
    }
}
