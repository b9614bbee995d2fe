package orbfall.web.scene.hazard;

import orbfall.core.math.Scalars;
import orbfall.core.model.HazardSpec;
import orbfall.core.model.HazardType;
import orbfall.core.sim.Simulation;
import orbfall.render.Colour;
import orbfall.render.Frame;
import orbfall.render.Shape;
import org.joml.Matrix4x3f;
import org.joml.Vector3dc;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/**
 * Draws what tells liquids apart by shape: blisters on honey, crust on lava, bubbles on a hot spring, foam on a river.
 */
final class LiquidSurfaceDetails {
    private static final int HONEY = 0xffc838;
    private static final int CRUST = 0x401c20;

    private final Matrix4x3f transform = new Matrix4x3f();
    private final Vector3f at = new Vector3f();

    static boolean isOn(HazardSpec liquid) {
        return !liquid.ice().forms() || liquid.ice().riverAmount().lengthSquared() > 0;
    }

    /** Draws one tile's share, around a point on the surface. */
    void draw(Frame frame, HazardSpec liquid, Vector3fc middle, float phase) {
        float chance = (float) Math.sin(phase * 12.9);
        float turns = frame.seconds * 0.3f + chance * 3;
        float life = Scalars.fraction(turns);
        float swell = (float) Math.sin(life * Math.PI);
        at.set(middle).add(0.2f * chance, 0, 0.2f * (float) Math.cos(phase * 7.3));
        if (liquid.isLava()) {
            if (chance > 0.55f) {
                transform.translation(at.add(0, 0.04f * swell - 0.03f, 0)).rotateY(phase + frame.seconds * 0.15f);
                frame.instances.add(Shape.ROCK, transform.scale(0.6f * chance, 0.2f, 0.42f), CRUST, 0);
            }
        } else if (liquid.type() == HazardType.HONEY) {
            frame.instances.add(Shape.BALL, transform.translation(at).scale(0.55f * life), HONEY, 0.25f);
        } else if (liquid.ice().riverAmount().lengthSquared() == 0) {
            if (chance > 0.2f) {
                frame.instances.add(Shape.BEAD, transform.translation(at).scale(0.26f * life), Colour.WHITE, 0.6f);
            }
        } else {
            Vector3dc current = liquid.ice().riverAmount();
            float along = frame.seconds * Simulation.TICKS_PER_SECOND * (float) current.length() + chance;
            along = Scalars.fraction(along);
            transform
                    .translation(at)
                    .rotateY((float) Math.atan2(current.x(), current.z()))
                    .translate(0, 0, along - 0.5f);
            float size = (float) Math.sin(along * Math.PI);
            frame.instances.add(Shape.BEAD, transform.scale(0.09f * size, 0.04f, 0.5f * size), Colour.WHITE, 0.7f);
        }
    }
}
