package orbfall.web.look;

import java.util.List;
import orbfall.core.json.Words;
import orbfall.core.look.AnimationClip;
import orbfall.core.look.Joint;
import orbfall.core.look.PartSpec;
import orbfall.render.Colour;
import orbfall.render.Shape;
import org.joml.Matrix4x3f;
import org.joml.Matrix4x3fc;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/**
 * One primitive of a figure.
 *
 * @param transform where it is in the figure at rest, which stands on the origin and faces +z
 * @param litColour its colour while its fixture is on
 * @param unarmed whether it gives way to a weapon in the hand
 * @param sway how far the wind moves it, where the figure is merged into the land
 */
public record FigurePart(
        Joint joint,
        Shape shape,
        Matrix4x3fc transform,
        int colour,
        int litColour,
        float glow,
        float sway,
        boolean unarmed) {

    /** {@code lit} runs from 0 to 1. */
    public int colour(float lit) {
        return lit == 0 ? colour : Colour.mix(colour, litColour, lit);
    }

    public float glow(float lit) {
        return lit == 0 || litColour == colour ? glow : Math.max(glow, 0.85f * lit);
    }

    /** Adds a part, its twin on the other side if it has one, and the copies of those that it asks for. */
    static void add(PartSpec part, List<FigurePart> parts) {
        Vector3f at = new Vector3f(part.at());
        Vector3f turn = new Vector3f(part.turn()).mul(AnimationClip.RADIANS_PER_DEGREE);
        int first = parts.size();
        parts.add(of(part, part.joint(), place(at, turn, part.size())));
        if (part.mirror()) {
            parts.add(of(part, part.joint().mirrored(), place(at.mul(-1, 1, 1), turn.mul(1, -1, -1), part.size())));
        }
        Vector3fc about = part.repeat().about();
        turn.set(part.repeat().turn()).mul(AnimationClip.RADIANS_PER_DEGREE);
        for (int i = first; parts.size() < first + part.count(); i++) {
            FigurePart before = parts.get(i);
            Matrix4x3f turned = new Matrix4x3f()
                    .translation(about)
                    .rotateYXZ(turn.y, turn.x, turn.z)
                    .translate(-about.x(), -about.y(), -about.z());
            parts.add(of(part, before.joint, turned.mul(before.transform, turned)));
        }
    }

    private static FigurePart of(PartSpec part, Joint joint, Matrix4x3fc transform) {
        return new FigurePart(
                joint,
                Words.constant(Shape.values(), part.shape()),
                transform,
                part.colour(),
                part.litColour(),
                part.glow(),
                part.sway(),
                part.unarmed());
    }

    /** How far it extends from the figure's origin, at most. */
    float reach() {
        Vector3f centre = transform.transformPosition(new Vector3f(), new Vector3f());
        return centre.length()
                + transform
                        .transformPosition(new Vector3f(0.5f), new Vector3f())
                        .distance(centre);
    }

    private static Matrix4x3fc place(Vector3fc at, Vector3fc turn, Vector3fc size) {
        return new Matrix4x3f()
                .translation(at)
                .rotateYXZ(turn.y(), turn.x(), turn.z())
                .scale(size);
    }
}
