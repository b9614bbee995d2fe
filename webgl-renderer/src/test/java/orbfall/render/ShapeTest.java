package orbfall.render;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import org.joml.Matrix4x3f;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class ShapeTest {
    private static Vector3f read(Mesh mesh, int corner, int offset) {
        float[] values = mesh.vertices.array();
        int at = mesh.indices()[corner] * Mesh.VERTEX_FLOATS + offset;
        return new Vector3f(values[at], values[at + 1], values[at + 2]);
    }

    @ParameterizedTest
    @EnumSource(Shape.class)
    void fillsTheUnitCubeAndFacesOutward(Shape shape) {
        Mesh mesh = shape.mesh();
        Vector3f extent = new Vector3f();
        float volume = 0;
        for (int corner = 0; corner < mesh.indexCount(); corner += 3) {
            extent.max(read(mesh, corner, 0).absolute());
            volume += read(mesh, corner, 0).dot(read(mesh, corner + 1, 0).cross(read(mesh, corner + 2, 0))) / 6;
        }
        assertThat(List.of(extent.x, extent.y, extent.z))
                .allSatisfy(half -> assertThat(half).isBetween(0.45f, 0.5001f));
        assertThat(volume)
                .as("a volume is positive only if the triangles wind outward")
                .isBetween(0.05f, 1f);
    }

    @Test
    void normalsStaySquareToTheirFacesUnderUnevenScaling() {
        Mesh mesh = new Mesh();
        mesh.add(Shape.CONE, new Matrix4x3f().rotateZ(1).scale(1, 5, 2));
        for (int corner = 0; corner < mesh.indexCount(); corner += 3) {
            Vector3f edge = read(mesh, corner + 1, 0).sub(read(mesh, corner, 0));
            assertThat(read(mesh, corner, 4).dot(edge)).isCloseTo(0, within(1e-4f));
        }
    }
}
