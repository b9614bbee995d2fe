package orbfall.web.look;

import java.util.List;
import orbfall.core.json.Field;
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
        return litColour == colour ? glow : Math.max(glow, 0.85f * lit);
    }

    /** Reads a part, its twin on the other side if it says {@code mirror}, and the copies of those that it asks for. */
    static void read(Field field, List<FigurePart> parts) {
        Joint joint = field.get("joint").choice(Joint.values(), Joint.BODY);
        Shape shape = field.require("shape").choice(Shape.values(), Shape.BOX);
        Vector3f at = LookFields.vector(field.get("at"));
        Vector3f turn = LookFields.vector(field.get("turn")).mul(LookFields.RADIANS_PER_DEGREE);
        Vector3f size = LookFields.size(field.require("size"));
        int colour = LookFields.colour(field.require("colour"));
        Field lit = field.get("litColour");
        int litColour = lit.isPresent() ? LookFields.colour(lit) : colour;
        float glow = (float) field.get("glow").number(0);
        boolean unarmed = field.get("unarmed").flag(false);
        float sway = (float) field.get("sway").number(0);
        int first = parts.size();
        parts.add(new FigurePart(joint, shape, place(at, turn, size), colour, litColour, glow, sway, unarmed));
        if (field.get("mirror").flag(false)) {
            Matrix4x3fc mirrored = place(at.mul(-1, 1, 1), turn.mul(1, -1, -1), size);
            parts.add(new FigurePart(joint.mirrored(), shape, mirrored, colour, litColour, glow, sway, unarmed));
        }
        repeat(field.get("repeat"), parts, first);
        field.warnUnknown();
    }

    /** Makes {@code count} of each part from the {@code first} on, each turned by {@code turn} more about a point. */
    private static void repeat(Field field, List<FigurePart> parts, int first) {
        Vector3f about = LookFields.vector(field.get("about"));
        Vector3f turn = LookFields.vector(field.get("turn")).mul(LookFields.RADIANS_PER_DEGREE);
        int end = first + (parts.size() - first) * (field.get("count").count(1) - 1);
        for (int i = first; i < end; i++) {
            FigurePart part = parts.get(i);
            Matrix4x3f turned = new Matrix4x3f()
                    .translation(about)
                    .rotateYXZ(turn.y, turn.x, turn.z)
                    .translate(-about.x, -about.y, -about.z);
            parts.add(new FigurePart(
                    part.joint,
                    part.shape,
                    turned.mul(part.transform, turned),
                    part.colour,
                    part.litColour,
                    part.glow,
                    part.sway,
                    part.unarmed));
        }
        field.warnUnknown();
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
