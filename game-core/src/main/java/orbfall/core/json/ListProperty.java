package orbfall.core.json;

import java.util.List;
import java.util.function.Function;

/** A field that is a list. */
public final class ListProperty<E> extends Property<List<E>> {
    public static final int NO_LIMIT = Integer.MAX_VALUE;

    public final List<E> fallback;
    public final int limit;

    ListProperty(String name, List<E> fallback, int limit) {
        super(name);
        this.fallback = fallback;
        this.limit = limit;
    }

    public List<E> read(Field owner, Function<Field, E> readItem) {
        return read(owner, readItem, fallback);
    }

    /** With an inherited list in place of the default. */
    public List<E> read(Field owner, Function<Field, E> readItem, List<E> otherwise) {
        Field field = in(owner);
        field.checkLength(limit, name);
        return field.list(readItem, otherwise);
    }
}
