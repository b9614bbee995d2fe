package orbfall.render;

import org.joml.FrustumIntersection;
import org.joml.Matrix4f;
import org.joml.Vector3f;

/** Looks at a point from a distance and an angle. Angles are in radians. */
public final class Camera {
    public final Vector3f focus = new Vector3f();
    public float distance = 20;

    /** 0 looks along -z; more swings the eye toward +x. */
    public float heading;

    /** How steeply it looks down. */
    public float pitch;

    /** From the top of the picture to the bottom. */
    public float lens = 1;

    /** The picture's width over its height. */
    public float aspect = 1;

    public final Vector3f eye = new Vector3f();
    public final Matrix4f view = new Matrix4f();
    public final Matrix4f viewProjection = new Matrix4f();
    public final FrustumIntersection frustum = new FrustumIntersection();

    /**
     * Works out the eye and the matrices from the fields above. It uses {@code mul0}, as JOML's {@code mul} would add
     * four special cases to the download.
     */
    public void aim(float newAspect) {
        aspect = newAspect;
        eye.set(0, 0, distance).rotateX(-pitch).rotateY(heading).add(focus);
        view.setLookAt(eye.x, eye.y, eye.z, focus.x, focus.y, focus.z, 0, 1, 0);
        viewProjection.setPerspective(lens, aspect, distance / 8, distance * 6).mul0(view);
        frustum.set(viewProjection);
    }

    public boolean sees(float x, float y, float z, float radius) {
        return frustum.testSphere(x, y, z, radius);
    }
}
