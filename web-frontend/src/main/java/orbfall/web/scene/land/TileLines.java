package orbfall.web.scene.land;

import orbfall.core.json.ColourProperty;
import orbfall.core.loading.OnDemand;
import orbfall.core.loading.Part;
import orbfall.core.look.ThemeStyle;
import orbfall.render.Mesh;

/** Builds the glowing lines that a custom theme draws between tiles and along ledges. */
@OnDemand(Part.GAMES)
final class TileLines {
    // In tiles. A line between two tiles is drawn by both, and is twice as wide.
    private static final float LINE_WIDTH = 0.022f;
    private static final float EDGE_WIDTH = 0.07f;

    /** How far a line stands off its tile: more than a paving slab does. */
    private static final float LIFT = 0.025f;

    private final TerrainShape land;
    private final ThemeStyle style;
    private final Mesh mesh;

    TileLines(TerrainShape land, ThemeStyle style, Mesh mesh) {
        this.land = land;
        this.style = style;
        this.mesh = mesh;
    }

    void add(int x, int z) {
        float top = land.top(x, z) + LIFT;
        mesh.glow(1);
        for (TileSide side : TileSide.values()) {
            boolean isLedge = land.top(x + side.x, z + side.z) < land.top(x, z);
            if (isLedge && style.edges() != ColourProperty.NONE) {
                mesh.colour(style.edges());
                addStrip(x, z, side, top + LIFT / 4, EDGE_WIDTH);
                addRim(x, z, side, top + LIFT / 4);
            } else if (style.lines() != ColourProperty.NONE) {
                mesh.colour(style.lines());
                addStrip(x, z, side, top, LINE_WIDTH);
            }
        }
        mesh.glow(0);
    }

    /** On a tile's top, along one side. */
    private void addStrip(int x, int z, TileSide side, float height, float width) {
        mesh.face(
                side.point(x, z, 0, height, 0),
                side.point(x, z, 1, height, 0),
                side.point(x, z, 1, height, -width),
                side.point(x, z, 0, height, -width));
    }

    /** Down a ledge's face. */
    private void addRim(int x, int z, TileSide side, float height) {
        float out = style.smooth() ? LIFT / 4 : GroundMesher.LIP_OVERHANG + LIFT / 4;
        mesh.face(
                side.point(x, z, 0, height - EDGE_WIDTH, out),
                side.point(x, z, 1, height - EDGE_WIDTH, out),
                side.point(x, z, 1, height, 0),
                side.point(x, z, 0, height, 0));
    }
}
