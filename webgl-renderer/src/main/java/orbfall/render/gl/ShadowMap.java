package orbfall.render.gl;

import java.util.ArrayList;
import java.util.List;
import orbfall.render.Camera;
import orbfall.render.Frame;
import orbfall.render.Mesh;
import orbfall.render.Quality;
import org.joml.FrustumIntersection;
import org.joml.Matrix4f;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** Aims the shadow map at what is around the camera's focus, and knows what it was last drawn with. */
final class ShadowMap {
    /** Half the side of the square that has shadows, as a share of the camera's distance. */
    private static final float COVERAGE = 0.8f;

    private static final float HALF_DEPTH = 50;

    /** At low quality, the map follows the camera in steps of this many texels. */
    private static final int LONG_STRIDE = 128;

    /** From the world to the sun's clip space. */
    final Matrix4f matrix = new Matrix4f();

    final FrustumIntersection frustum = new FrustumIntersection();

    final int size;
    private final Matrix4f view = new Matrix4f();
    private final Vector3f centre = new Vector3f();

    // The matrix and meshes that the map was last drawn with.
    private final Matrix4f drawnMatrix = new Matrix4f();
    private final List<Mesh> drawnMeshes = new ArrayList<>();

    ShadowMap(int size) {
        this.size = size;
    }

    void aim(Frame frame) {
        Camera camera = frame.camera;
        Vector3fc toSun = frame.atmosphere.toSun();
        float half = (float) Math.ceil(camera.distance * COVERAGE);
        view.setLookAlong(-toSun.x(), -toSun.y(), -toSun.z(), 0, 0, -1);
        // Moving only by whole texels keeps the edges of shadows from crawling as the camera pans.
        // At low quality the map holds only the land, so with long steps it is redrawn only every second or so.
        float stride = 2 * half / size * (frame.quality == Quality.LOW ? LONG_STRIDE : 1);
        view.transformPosition(camera.focus, centre)
                .div(stride)
                .add(0.5f, 0.5f, 0.5f)
                .floor()
                .mul(stride);
        matrix.setOrthoSymmetric(2 * half, 2 * half, -HALF_DEPTH, HALF_DEPTH)
                .translate(-centre.x, -centre.y, -centre.z)
                .mul0(view);
        frustum.set(matrix);
    }

    /** Whether it was last drawn with these meshes, from where it is now aimed. */
    boolean shows(List<Mesh> meshes) {
        return drawnMatrix.equals(matrix, 0) && drawnMeshes.equals(meshes);
    }

    void noteDrawn(List<Mesh> meshes) {
        drawnMatrix.set(matrix);
        drawnMeshes.clear();
        drawnMeshes.addAll(meshes);
    }
}
