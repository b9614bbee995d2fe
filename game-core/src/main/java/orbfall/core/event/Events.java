package orbfall.core.event;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import orbfall.core.json.Json;

/** The events that nobody has collected yet. The objects are reused, so a quiet tick allocates nothing. */
public final class Events {
    private final List<Event> pool = new ArrayList<>();
    private int size;

    /** Whether a snapshot holds some of the pool's objects, which must then not be reused. */
    private boolean isShared;

    /** Adds a blank event, for the caller to fill in. */
    public Event add(EventType type, int tick) {
        if (size == pool.size()) {
            pool.add(new Event());
        }
        Event event = pool.get(size++);
        event.reset(type, tick);

        return event;
    }

    public int size() {
        return size;
    }

    public Event get(int index) {
        return pool.get(index);
    }

    /** Gives the events that hosts may see, in their public form. A tick can have 100,000, so it keeps none. */
    public void forEachPublic(Consumer<Json> receiver) {
        for (int i = 0; i < size; i++) {
            if (get(i).type.isPublic) {
                receiver.accept(get(i).toJson());
            }
        }
    }

    public void clear() {
        size = 0;
        if (isShared) {
            pool.clear();
            isShared = false;
        }
    }

    /** Those that are waiting, as a list that never changes. */
    public List<Event> snapshot() {
        List<Event> waiting = new ArrayList<>();
        for (int i = 0; i < size; i++) {
            waiting.add(get(i));
        }
        isShared |= size > 0;
        return waiting;
    }

    public void restore(List<Event> waiting) {
        pool.clear();
        pool.addAll(waiting);
        size = waiting.size();
        isShared = size > 0;
    }
}
