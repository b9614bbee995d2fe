package orbfall.web.input;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;

/** The keys or touch buttons that are down. A quick tap can fall between two ticks, so it is kept for the next. */
final class HeldButtons<T> {
    private final List<T> down = new ArrayList<>();
    private final List<T> tapped = new ArrayList<>();

    void press(T source) {
        if (!down.contains(source)) {
            down.add(source);
        }
        if (!tapped.contains(source)) {
            tapped.add(source);
        }
    }

    void release(T source) {
        down.remove(source);
    }

    boolean has(T source) {
        return down.contains(source) || tapped.contains(source);
    }

    /** Call when a tick has seen them. */
    void forgetTaps() {
        tapped.clear();
    }

    void releaseIf(Predicate<T> test) {
        down.removeIf(test);
    }
}
