package orbfall.web.scene.hazard;

import orbfall.core.world.Hazard;
import orbfall.render.Frame;
import orbfall.render.Shape;
import orbfall.render.Sprite;
import orbfall.web.look.Figure;
import orbfall.web.look.FlashLimits;
import orbfall.web.scene.figure.StaticFigure;
import org.joml.Matrix4x3f;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** Draws a timed flame: a brazier that glows and spits before it lights, and the flame that leaps up and dies down. */
final class FlameHazards {
    private static final float WARNING_TICKS = 40;
    private static final float START_TICKS = 5;
    private static final float STOP_TICKS = 9;

    private static final int OUTER = 0xff6a1c;
    private static final int INNER = 0xffe060;

    private final Figure brazier;
    private final StaticFigure staticFigure = new StaticFigure();
    private final Matrix4x3f transform = new Matrix4x3f();
    private final Vector3f at = new Vector3f();

    FlameHazards(Figure brazier) {
        this.brazier = brazier;
    }

    void draw(Frame frame, Hazard hazard, Vector3fc foot, float width, float height, float phase) {
        float since = hazard.clock - hazard.switchedAt;
        float warning = hazard.lit ? 1 : Math.max(0, 1 - (hazard.switchesAt - hazard.clock) / WARNING_TICKS);
        float dyingDown = hazard.switchedAt == 0 ? 0 : Math.max(0, 1 - since / STOP_TICKS);
        float size = isSteady(hazard)
                ? 1
                : hazard.lit ? Math.min(1, (since + 1) / START_TICKS) : Math.max(dyingDown, 0.22f * warning);
        staticFigure.stand.translation(foot).scale(width, 1, width);
        staticFigure.draw(frame, brazier, isSteady(hazard) ? 1 : Math.max(warning, dyingDown));
        if (size == 0) {
            return;
        }
        float flicker = (float) Math.sin(frame.seconds * 13 + phase);
        float tall = height * size * (1.05f + 0.1f * flicker);
        float wide = width * (0.3f + 0.6f * size);
        drawTongue(frame, at.set(foot), wide, tall, OUTER, frame.seconds * 3 + phase);
        drawTongue(
                frame,
                at.set(foot).add(0, 0, wide * 0.18f),
                wide * 0.72f,
                tall * (0.62f - 0.08f * flicker),
                INNER,
                phase);
        frame.addSprite(Sprite.GLOW, at.set(foot).add(0, tall / 2.5f, 0), 0.5f + size, OUTER, 0.6f);
        frame.addLight(at, 3.5f, OUTER, size);
    }

    /** Whether a flame is drawn always lit. One that would flash unsafely fast is also too fast to pass. */
    private static boolean isSteady(Hazard flame) {
        return 2 * flame.spec.timing().speed() < FlashLimits.SHORTEST_GAP;
    }

    private void drawTongue(Frame frame, Vector3f base, float width, float height, int colour, float turn) {
        transform.translation(base.add(0, 0.1f + height / 2, 0)).rotateY(turn).scale(width, height, width);
        frame.instances.add(Shape.CONE, transform, colour, 1);
    }
}
