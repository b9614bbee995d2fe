package orbfall.core.look;

/** The one skeleton that all figures share. A figure uses the joints it needs, and puts them where it likes. */
public enum Joint {
    ROOT(0, 0),
    BODY(1, 0),
    HEAD(2, 1),
    /** Whatever trails from the head: a hood's tip, a plume. */
    CREST(3, 2),
    LEFT_ARM(4, 1),
    RIGHT_ARM(5, 1),
    LEFT_LEG(6, 0),
    RIGHT_LEG(7, 0);

    /** A joint comes after its parent, so one pass poses them all. */
    public final int index;

    public final int parent;

    Joint(int index, int parent) {
        this.index = index;
        this.parent = parent;
    }

    public Joint mirrored() {
        return switch (this) {
            case LEFT_ARM -> RIGHT_ARM;
            case RIGHT_ARM -> LEFT_ARM;
            case LEFT_LEG -> RIGHT_LEG;
            case RIGHT_LEG -> LEFT_LEG;
            default -> this;
        };
    }
}
