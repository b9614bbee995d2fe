package orbfall.web.scene.land;

import java.util.List;
import orbfall.core.math.Rng;
import orbfall.render.Mesh;
import orbfall.web.look.Figure;
import orbfall.web.look.FigurePart;
import org.joml.Matrix4x3f;
import org.joml.Matrix4x3fc;

/** Merges a figure, at rest, into a mesh. */
final class PropMesher {
    /** A mesh that has this many takes no more figures, or a level's crowd of elaborate ones would fill the memory. */
    private static final int MOST_VERTICES = 400_000;

    private PropMesher() {}

    static void merge(Figure figure, Matrix4x3fc stand, Mesh mesh) {
        if (mesh.vertices.size() > MOST_VERTICES * Mesh.VERTEX_FLOATS) {
            return;
        }
        Matrix4x3f transform = new Matrix4x3f();
        for (FigurePart part : figure.parts()) {
            mesh.colour(part.colour()).glow(part.glow()).wave(part.sway());
            mesh.add(part.shape(), stand.mul(part.transform(), transform));
        }
        mesh.glow(0).wave(0);
    }

    static void mergeOneOf(List<Figure> figures, Matrix4x3fc stand, Rng dice, Mesh mesh) {
        if (!figures.isEmpty()) {
            merge(figures.get(dice.below(figures.size())), stand, mesh);
        }
    }
}
