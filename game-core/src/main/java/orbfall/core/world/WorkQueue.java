package orbfall.core.world;

import java.util.ArrayList;
import java.util.List;

/** A first-in, first-out queue that may grow while it is being worked through, and that reuses its storage. */
@Derived
public final class WorkQueue<T> {
    private final List<T> items = new ArrayList<>();
    private int next;

    public void add(T item) {
        items.add(item);
    }

    public boolean isEmpty() {
        return next == items.size();
    }

    public T take() {
        T item = items.get(next++);
        if (isEmpty()) {
            items.clear();
            next = 0;
        }
        return item;
    }
}
