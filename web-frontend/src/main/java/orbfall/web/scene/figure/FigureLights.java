package orbfall.web.scene.figure;

import orbfall.core.look.Lamp;
import orbfall.core.math.Scalars;
import orbfall.render.Frame;
import orbfall.render.Sprite;
import orbfall.web.look.Figure;
import org.joml.Matrix4x3f;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** Draws the lights that a figure carries: on the land, as a halo or a beam, and as circling sparkles. */
final class FigureLights {
    private static final float OPACITY = 0.75f;

    private final float strength;
    private final Vector3f centre = new Vector3f();
    private final Vector3f mote = new Vector3f();
    private final Vector3f shaft = new Vector3f();

    FigureLights(float strength) {
        this.strength = strength;
    }

    /** {@code share} dims the light that they cast, from 1 to 0. */
    void draw(Frame frame, Figure figure, Matrix4x3f[] joints, float share) {
        for (int i = 0; i < figure.lamps().size(); i++) {
            Lamp lamp = figure.lamps().get(i);
            joints[lamp.joint().index].transformPosition(lamp.at(), centre);
            float breath = 1 + 0.06f * (float) Math.sin(frame.seconds * 2.4 + lamp.range());
            if (lamp.range() > 0) {
                frame.addLight(centre, lamp.range(), lamp.colour(), share * strength * breath);
            }
            Vector3fc beam = lamp.beam();
            if (beam == null) {
                frame.addSprite(Sprite.GLOW, centre, lamp.halo() * breath, lamp.colour(), OPACITY);
            } else {
                joints[lamp.joint().index].transformPosition(beam, shaft).sub(centre);
                drawBeam(frame, lamp.halo() / lamp.at().distance(beam), lamp.colour());
            }
            drawSparkles(frame, lamp);
        }
    }

    /** {@code spread} is its radius as a share of its length, so that a beam grows with its joint. */
    private void drawBeam(Frame frame, float spread, int colour) {
        float length = shaft.length();
        if (length > 0) {
            float heading = (float) Math.atan2(shaft.x, shaft.z);
            frame.addSprite(
                    Sprite.BEAM, centre.fma(0.5f, shaft, mote), length / 2, colour, OPACITY, heading, shaft.y / length);
            frame.narrowLastSprite(2 * spread);
        }
    }

    private void drawSparkles(Frame frame, Lamp lamp) {
        for (int i = 0; i < lamp.sparkles(); i++) {
            float cycle = frame.seconds * 0.3f + i / (float) lamp.sparkles();
            float life = Scalars.fraction(cycle);
            mote.set(0.55f + 0.5f * life, 2 * life - 0.6f, 0)
                    .rotateY(i * 2.4f + frame.seconds * 0.6f)
                    .add(centre);
            frame.addSprite(Sprite.SPARK, mote, 0.17f * (float) Math.sin(life * Math.PI), 0xfff6c8, 1);
        }
    }
}
