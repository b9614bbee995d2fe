package orbfall.render;

import java.util.ArrayList;
import java.util.List;
import org.joml.Vector2f;
import org.joml.Vector3f;

/** Builds the meshes of the {@link Shape}s. */
final class ShapeMeshes {
    enum Finish {
        SMOOTH,
        /** Flat faces, in bands. */
        FLAT,
        /** Flat triangles, as on a cut stone. */
        FACETED
    }

    private static final float PI = (float) Math.PI;
    private static final float BEVEL = 0.09f;

    private ShapeMeshes() {}

    static Mesh ball(int sides, int bands, Finish finish) {
        List<Vector2f> profile = new ArrayList<>();
        for (int band = 0; band <= bands; band++) {
            float angle = PI * band / bands;
            profile.add(new Vector2f((float) Math.sin(angle), (float) -Math.cos(angle)).mul(0.5f));
        }
        return spin(profile, circle(sides), finish);
    }

    static Mesh column(int sides, float topWidth) {
        return spin(profile(0, -0.5f, 0.5f, -0.5f, topWidth / 2, 0.5f, 0, 0.5f), circle(sides), Finish.FLAT);
    }

    static Mesh ring(int sides) {
        return spin(profile(0.47f, -0.5f, 0.5f, 0, 0.47f, 0.5f, 0.44f, 0, 0.47f, -0.5f), circle(sides), Finish.FLAT);
    }

    static Mesh box() {
        return spin(
                profile(0, -0.5f, 0.5f, -0.5f, 0.5f, 0.5f, 0, 0.5f), profile(1, 1, 1, -1, -1, -1, -1, 1), Finish.FLAT);
    }

    static Mesh bevelledBox() {
        float in = 1 - 2 * BEVEL;
        List<Vector2f> outline = profile(in, 1, 1, in, 1, -in, in, -1, -in, -1, -1, -in, -1, in, -in, 1);
        float flat = 0.5f - BEVEL;
        return spin(profile(0, -0.5f, flat, -0.5f, 0.5f, -flat, 0.5f, flat, flat, 0.5f, 0, 0.5f), outline, Finish.FLAT);
    }

    private static List<Vector2f> profile(float... pairs) {
        List<Vector2f> points = new ArrayList<>();
        for (int i = 0; i < pairs.length; i += 2) {
            points.add(new Vector2f(pairs[i], pairs[i + 1]));
        }
        return points;
    }

    private static List<Vector2f> circle(int sides) {
        List<Vector2f> points = new ArrayList<>();
        for (int side = 0; side < sides; side++) {
            float angle = 2 * PI * side / sides;
            points.add(new Vector2f((float) Math.sin(angle), (float) Math.cos(angle)));
        }
        return points;
    }

    /** Sweeps a profile of (radius, height), from the bottom up, round an outline of (x, z). */
    private static Mesh spin(List<Vector2f> profile, List<Vector2f> outline, Finish finish) {
        int sides = outline.size();
        Vector3f[][] rings = new Vector3f[profile.size()][sides];
        for (int ring = 0; ring < rings.length; ring++) {
            Vector2f step = profile.get(ring);
            float twist = finish == Finish.FACETED ? ring * PI / sides : 0;
            for (int side = 0; side < sides; side++) {
                Vector2f out = outline.get(side);
                rings[ring][side] = new Vector3f(out.x * step.x, step.y, out.y * step.x).rotateY(twist);
            }
        }
        return finish == Finish.SMOOTH ? smoothSkin(rings) : flatSkin(rings, finish);
    }

    private static Mesh flatSkin(Vector3f[][] rings, Finish finish) {
        Mesh mesh = new Mesh();
        int sides = rings[0].length;
        for (int ring = 0; ring + 1 < rings.length; ring++) {
            for (int side = 0; side < sides; side++) {
                int next = (side + 1) % sides;
                Vector3f[] low = rings[ring];
                Vector3f[] high = rings[ring + 1];
                boolean endsInAPoint = low[side].equals(low[next], 0) || high[side].equals(high[next], 0);
                if (finish == Finish.FACETED || endsInAPoint) {
                    mesh.face(low[side], low[next], high[side]);
                    mesh.face(low[next], high[next], high[side]);
                } else {
                    mesh.face(low[side], low[next], high[next], high[side]);
                }
            }
        }
        return mesh;
    }

    /** Only for balls, whose normals point away from the origin. */
    private static Mesh smoothSkin(Vector3f[][] rings) {
        Mesh mesh = new Mesh();
        int sides = rings[0].length;
        for (Vector3f[] ring : rings) {
            for (Vector3f point : ring) {
                mesh.vertex(point, new Vector3f(point).normalize());
            }
        }
        for (int below = 0; below < (rings.length - 1) * sides; below += sides) {
            for (int side = 0; side < sides; side++) {
                int next = (side + 1) % sides;
                // At a pole, one of the two has no area.
                if (below > 0) {
                    mesh.triangle(below + side, below + next, below + sides + next);
                }
                if (below + 2 * sides < rings.length * sides) {
                    mesh.triangle(below + side, below + sides + next, below + sides + side);
                }
            }
        }
        return mesh;
    }
}
