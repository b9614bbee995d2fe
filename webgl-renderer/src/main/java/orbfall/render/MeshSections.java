package orbfall.render;

import java.util.ArrayList;
import java.util.List;
import org.joml.FrustumIntersection;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** Divides a mesh's triangles into runs, each with its bounds, so that those out of view need not be drawn. */
public final class MeshSections {
    private record Section(int end, Vector3fc min, Vector3fc max) {}

    private final List<Section> sections = new ArrayList<>();
    private int verticesTaken;

    /** Makes a section of all the triangles that the mesh has gained since the last one. */
    void add(FloatList vertices, int indexCount) {
        Vector3f min = new Vector3f(Float.POSITIVE_INFINITY);
        Vector3f max = new Vector3f(Float.NEGATIVE_INFINITY);
        Vector3f vertex = new Vector3f();
        float[] values = vertices.array();
        for (; verticesTaken < vertices.size(); verticesTaken += Mesh.VERTEX_FLOATS) {
            // A vertex's fourth float is how far the wind may move it.
            float sway = values[verticesTaken + 3];
            vertex.set(values[verticesTaken], values[verticesTaken + 1], values[verticesTaken + 2]);
            min.min(vertex.sub(sway, 0, sway));
            max.max(vertex.add(2 * sway, 0, 2 * sway));
        }
        if (indexCount > start(count())) {
            sections.add(new Section(indexCount, min, max));
        }
    }

    public int count() {
        return sections.size();
    }

    /** The first index of a section. For {@link #count}, it is the end of the last. */
    public int start(int section) {
        return section == 0 ? 0 : sections.get(section - 1).end;
    }

    public boolean isSeen(int section, FrustumIntersection view) {
        return view.testAab(sections.get(section).min, sections.get(section).max);
    }
}
