package orbfall.core.json;

/** A field that is a number in a range. */
public final class NumberProperty extends Property<Double> {
    public final double fallback;
    public final double least;
    public final double most;

    NumberProperty(String name, double fallback, double least, double most) {
        super(name);
        this.fallback = fallback;
        this.least = least;
        this.most = most;
    }

    public double read(Field owner) {
        return read(owner, fallback);
    }

    /** With an inherited or computed value in place of the default. */
    public double read(Field owner, double otherwise) {
        return in(owner).number(otherwise, least, most);
    }
}
