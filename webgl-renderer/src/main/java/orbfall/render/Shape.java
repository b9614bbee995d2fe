package orbfall.render;

/** The primitives that figures are built from. Each fills the unit cube around the origin, with y as its axis. */
@SuppressWarnings("ImmutableEnumChecker") // The meshes are never changed once built.
public enum Shape {
    /** A cube with bevelled edges. */
    BOX(ShapeMeshes.bevelledBox(), ShapeMeshes.box()),
    BALL(ShapeMeshes.ball(12, 8, ShapeMeshes.Finish.SMOOTH), ShapeMeshes.ball(9, 5, ShapeMeshes.Finish.SMOOTH)),
    /** A cheap ball, for eyes and hands. */
    BEAD(ShapeMeshes.ball(7, 4, ShapeMeshes.Finish.SMOOTH), ShapeMeshes.ball(5, 2, ShapeMeshes.Finish.SMOOTH)),
    /** A faceted ball, for rocks and foliage. */
    ROCK(ShapeMeshes.ball(8, 5, ShapeMeshes.Finish.FACETED), ShapeMeshes.ball(6, 4, ShapeMeshes.Finish.FACETED)),
    CONE(ShapeMeshes.column(8, 0), ShapeMeshes.column(5, 0)),
    /** A cone cut off where it is 60% as wide. */
    TAPER(ShapeMeshes.column(10, 0.6f), ShapeMeshes.column(5, 0.6f)),
    CYLINDER(ShapeMeshes.column(10, 1), ShapeMeshes.column(6, 1)),
    /** A thin hoop, lying flat. */
    RING(ShapeMeshes.ring(18), ShapeMeshes.ring(10));

    /** Below this width in tiles, a part is only a few pixels on the screen. */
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

    /** The mesh with the fewest triangles that still looks like this shape, at a size in tiles. */
    public Mesh coarseMesh(float size) {
        boolean isRound = this == BALL || this == BEAD || this == ROCK;
        if (isRound && size < SPECK) {
            return BEAD.coarse;
        }
        // A bead's coarse mesh looks round only when it is a few pixels wide.
        return this == BEAD ? fine : coarse;
    }
}
