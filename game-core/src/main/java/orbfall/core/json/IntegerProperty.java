package orbfall.core.json;

import org.jspecify.annotations.Nullable;

/** A field that is a whole number in a range. */
public final class IntegerProperty extends Property<Integer> {
    public final int fallback;
    public final int least;
    public final int most;

    IntegerProperty(String name, int fallback, int least, int most) {
        super(name);
        this.fallback = fallback;
        this.least = least;
        this.most = most;
    }

    public int read(Field owner) {
        return read(owner, fallback);
    }

    /** With an inherited or computed value in place of the default. */
    public int read(Field owner, int otherwise) {
        return in(owner).integer(otherwise, least, most);
    }

    public @Nullable Integer readIfGiven(Field owner) {
        return isIn(owner) ? read(owner) : null;
    }

    /** For a range that another field narrows. */
    public int readWithin(Field owner, int otherwise, int from, int to) {
        return in(owner).integer(otherwise, Math.max(least, from), Math.min(most, to));
    }
}
