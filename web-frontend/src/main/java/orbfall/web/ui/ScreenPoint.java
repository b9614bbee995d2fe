package orbfall.web.ui;

import orbfall.core.world.Entity;
import orbfall.render.Camera;
import orbfall.web.page.HudView;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.joml.Vector3f;

/** Finds where entities are in the picture that has just been drawn. */
final class ScreenPoint {
    /** What {@link #locate} found last, in {@link HudView#PLACE_STEPS} from the top left. */
    int x;

    int y;

    private final Vector3d inWorld = new Vector3d();
    private final Vector3f projected = new Vector3f();
    private Camera camera = new Camera();
    private float between;

    void beginFrame(Camera newCamera, float newBetween) {
        camera = newCamera;
        between = newBetween;
    }

    /** The point is so many tiles east of its feet, and above them. */
    void locate(Entity entity, double east, double height) {
        locate(entity.body.previous.lerp(entity.position(), between, inWorld).add(east, 0, 0), height);
    }

    void locate(Vector3dc place, double height) {
        camera.viewProjection.transformProject(projected.set(place).add(0, (float) height, 0));
        x = (int) ((1 + projected.x) / 2 * HudView.PLACE_STEPS);
        y = (int) ((1 - projected.y) / 2 * HudView.PLACE_STEPS);
    }
}
