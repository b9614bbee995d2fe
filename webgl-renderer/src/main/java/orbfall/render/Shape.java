package orbfall.render;

/** The primitives that figures are built from. Each fills the unit cube around the origin, with y as its axis. */
@SuppressWarnings("ImmutableEnumChecker") // The meshes are never changed once built.
public enum Shape {
    /** A cube with bevelled edges. */
    BOX(Primitives.bevelledBox(), Primitives.box()),
    BALL(Primitives.ball(12, 8, Primitives.Finish.SMOOTH), Primitives.ball(9, 5, Primitives.Finish.SMOOTH)),
    /** A cheap ball, for eyes and hands. */
    BEAD(Primitives.ball(7, 4, Primitives.Finish.SMOOTH), Primitives.ball(5, 2, Primitives.Finish.SMOOTH)),
    /** A faceted ball, for rocks and foliage. */
    ROCK(Primitives.ball(8, 5, Primitives.Finish.FACETED), Primitives.ball(6, 4, Primitives.Finish.FACETED)),
    CONE(Primitives.column(8, 0), Primitives.column(5, 0)),
    /** A cone cut off where it is 60% as wide. */
    TAPER(Primitives.column(10, 0.6f), Primitives.column(5, 0.6f)),
    CYLINDER(Primitives.column(10, 1), Primitives.column(6, 1)),
    /** A thin hoop, lying flat. */
    RING(Primitives.ring(18), Primitives.ring(10));

    /** Tiles across. On the screen it is a few pixels. */
    private static final float SPECK = 0.3f;

    private final Mesh fine;
    private final Mesh coarse;

    Shape(Mesh fine, Mesh coarse) {
        this.fine = fine;
        this.coarse = coarse;
    }

    public Mesh mesh() {
        return fine;
    }

    /** With as few triangles as will pass for it, at a size in tiles. */
    public Mesh coarseMesh(float size) {
        boolean isRound = this == BALL || this == BEAD || this == ROCK;
        if (isRound && size < SPECK) {
            return BEAD.coarse;
        }
        // A bead's coarse form passes only as a speck.
        return this == BEAD ? fine : coarse;
    }
}
