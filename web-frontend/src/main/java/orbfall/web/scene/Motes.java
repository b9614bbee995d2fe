package orbfall.web.scene;

import orbfall.core.math.Rng;
import orbfall.render.Frame;
import orbfall.render.Sprite;
import org.joml.Vector3f;

/** Pollen or fireflies in the air around the camera's focus. They hold no state. */
final class Motes {
    private static final int COUNT = 36;

    /** The side of the square that they fill. One that drifts out of it comes in at the other side. */
    private static final float SPAN = 30;

    private Motes() {}

    static void draw(Frame frame, int colour) {
        Rng random = new Rng(1);
        Vector3f at = new Vector3f();
        Vector3f focus = frame.camera.focus;
        for (int i = 0; i < COUNT; i++) {
            double phase = frame.seconds * random.between(0.4, 0.9) + i;
            at.x = near(focus.x, random.next() * SPAN + frame.seconds * 0.3);
            at.y = (float) (random.between(2, 7) + 0.4 * Math.sin(phase));
            at.z = near(focus.z, random.next() * SPAN + 0.5 * Math.cos(phase * 0.7));
            frame.addSprite(Sprite.GLOW, at, 0.11f, colour, (float) (0.9 + 0.7 * Math.sin(phase * 2)));
        }
    }

    private static float near(float centre, double place) {
        return (float) (place - SPAN * Math.floor((place - centre) / SPAN + 0.5));
    }
}
