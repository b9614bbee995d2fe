package orbfall.render;

/** The primitives that figures are built from. Each fills the unit cube around the origin, with y as its axis. */
@SuppressWarnings("ImmutableEnumChecker") // The meshes are never changed once built.
public enum Shape {
    /** A cube with bevelled edges. */
    BOX(Primitives.bevelledBox()),
    BALL(Primitives.ball(12, 8, Primitives.Finish.SMOOTH)),
    /** A cheap ball, for eyes and hands. */
    BEAD(Primitives.ball(7, 4, Primitives.Finish.SMOOTH)),
    /** A faceted ball, for rocks and foliage. */
    ROCK(Primitives.ball(8, 5, Primitives.Finish.FACETED)),
    CONE(Primitives.column(8, 0)),
    /** A cone cut off where it is 60% as wide. */
    TAPER(Primitives.column(10, 0.6f)),
    CYLINDER(Primitives.column(10, 1)),
    /** A thin hoop, lying flat. */
    RING(Primitives.ring());

    private final Mesh mesh;

    Shape(Mesh mesh) {
        this.mesh = mesh;
    }

    public Mesh mesh() {
        return mesh;
    }
}
