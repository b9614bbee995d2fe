package orbfall.web.scene;

import orbfall.core.json.ColourProperty;
import orbfall.core.look.Joint;
import orbfall.render.Atmosphere;
import orbfall.render.Camera;
import orbfall.render.Frame;
import orbfall.web.look.Figure;
import orbfall.web.look.FigurePart;
import orbfall.web.look.GltfLook;
import orbfall.web.scene.figure.GltfInstance;
import orbfall.web.scene.figure.StaticFigure;
import org.joml.Matrix4x3fc;
import org.joml.Vector3f;

/** A square picture of a figure's head, for the dialogue box. A figure with no head is shown whole. */
public final class Portrait {
    /** In radians, as is all of the camera. */
    private static final float LENS = 0.35f;

    private static final float HEADING = -0.3f;
    private static final float PITCH = 0.12f;

    /** The picture's side, in means of the head's width and height. */
    private static final float FIELD = 1.15f;

    public final Frame frame = new Frame();

    /** That of the figure's largest part, if it is built of parts. */
    public final int colour;

    public Portrait(Figure figure) {
        frame.atmosphere = new Atmosphere(
                0x3f5fb8, 0x8f86d0, 0xf8c8a0, new Vector3f(0.3f, 0.55f, 0.78f), 0xfff0d0, 0xb0c0e8, 0xb09080, 0, 0);
        GltfLook gltf = figure.gltf();
        if (gltf == null) {
            colour = mainColour(figure);
            new StaticFigure().draw(frame, figure, 1);
            aimAtHead(frame.camera, figure);
        } else {
            colour = gltf.tint() == ColourProperty.NONE ? frame.atmosphere.skyTop() : gltf.tint();
            GltfInstance.addPortrait(frame, gltf);
            aim(frame.camera, 1);
        }
    }

    private static int mainColour(Figure figure) {
        int colour = 0;
        float largest = -1;
        for (FigurePart part : figure.parts()) {
            Vector3f size = sizeOf(part);
            if (size.x * size.y * size.z > largest) {
                largest = size.x * size.y * size.z;
                colour = part.colour();
            }
        }
        return colour;
    }

    private static void aimAtHead(Camera camera, Figure figure) {
        boolean hasHead = false;
        for (FigurePart part : figure.parts()) {
            hasHead |= part.joint() == Joint.HEAD;
        }
        Vector3f low = new Vector3f(Float.MAX_VALUE);
        Vector3f high = new Vector3f(-Float.MAX_VALUE);
        for (FigurePart part : figure.parts()) {
            if (!hasHead || part.joint() == Joint.HEAD) {
                Vector3f half = sizeOf(part).mul(0.5f);
                Vector3f centre = part.transform().getTranslation(new Vector3f());
                low.min(new Vector3f(centre).sub(half));
                high.max(centre.add(half));
            }
        }
        camera.focus.set(low).lerp(high, 0.5f);
        aim(camera, (high.x - low.x + high.y - low.y) / 2);
    }

    private static void aim(Camera camera, float headSize) {
        camera.distance = FIELD * headSize / LENS;
        camera.lens = LENS;
        camera.heading = HEADING;
        camera.pitch = PITCH;
        camera.aim(1);
    }

    /** About that of the upright box around it. */
    private static Vector3f sizeOf(FigurePart part) {
        Matrix4x3fc m = part.transform();
        return new Vector3f(
                Vector3f.length(m.m00(), m.m10(), m.m20()),
                Vector3f.length(m.m01(), m.m11(), m.m21()),
                Vector3f.length(m.m02(), m.m12(), m.m22()));
    }
}
