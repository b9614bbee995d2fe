package orbfall.core.replay;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** A list that changes only at its end. Copies share all its pages but the last, so hours of input copy at once. */
final class PagedInts {
    private static final int PAGE = 256;

    private final List<int[]> pages = new ArrayList<>();
    private int size;

    int size() {
        return size;
    }

    int get(int index) {
        return pages.get(index / PAGE)[index % PAGE];
    }

    int last() {
        return get(size - 1);
    }

    void add(int value) {
        if (size == pages.size() * PAGE) {
            pages.add(new int[PAGE]);
        }
        size++;
        setLast(value);
    }

    void setLast(int value) {
        pages.get(pages.size() - 1)[(size - 1) % PAGE] = value;
    }

    void removeLast() {
        if (--size % PAGE == 0) {
            pages.remove(pages.size() - 1);
            ownLastPage();
        }
    }

    PagedInts copy() {
        PagedInts copy = new PagedInts();
        copy.pages.addAll(pages);
        copy.size = size;
        copy.ownLastPage();
        return copy;
    }

    private void ownLastPage() {
        if (!pages.isEmpty()) {
            pages.set(pages.size() - 1, Arrays.copyOf(pages.get(pages.size() - 1), PAGE));
        }
    }
}
