package orbfall.core.math;

import java.util.Collection;
import java.util.Iterator;
import java.util.List;
import java.util.function.Predicate;

/** What lists lack for use within a tick. */
public final class Lists {
    private Lists() {}

    /** One pass, in order. TeaVM's {@code removeIf} allocates, and is quadratic when a room unloads. */
    public static <T> void keepIf(List<T> items, Predicate<T> isKept) {
        int kept = 0;
        for (int i = 0; i < items.size(); i++) {
            T item = items.get(i);
            if (isKept.test(item)) {
                items.set(kept++, item);
            }
        }
        while (items.size() > kept) {
            items.remove(items.size() - 1);
        }
    }

    /** Whether two collections have equal items, in the same order. */
    public static <T> boolean haveSameItems(Collection<T> one, Collection<T> other) {
        if (one.size() != other.size()) {
            return false;
        }
        Iterator<T> others = other.iterator();
        for (T item : one) {
            if (!item.equals(others.next())) {
                return false;
            }
        }
        return true;
    }
}
