package orbfall.web.scene.figure;

import orbfall.render.Frame;
import orbfall.web.look.Figure;
import orbfall.web.look.FigurePart;
import orbfall.web.look.GltfLook;
import org.joml.Matrix4x3f;

/** Draws a figure in its rest pose, for things that are not entities. */
public final class StaticFigure {
    /** Where the next figure stands. */
    public final Matrix4x3f stand = new Matrix4x3f();

    /** {@code lit} runs from 0 to 1, for the parts that light up. */
    public void draw(Frame frame, Figure figure, float lit) {
        GltfLook gltf = figure.gltf();
        if (gltf != null) {
            GltfInstance.addStill(frame, gltf, stand, figure.stretches());
        }
        for (int i = 0; i < figure.parts().size(); i++) {
            FigurePart part = figure.parts().get(i);
            frame.instances.add(part.shape(), stand, part.transform(), part.colour(lit), part.glow(lit));
        }
    }
}
