package orbfall.web.editor;

import orbfall.core.model.Model;
import orbfall.core.world.Entity;
import orbfall.render.Atmosphere;
import orbfall.render.Camera;
import orbfall.render.Frame;
import orbfall.web.look.Figure;
import orbfall.web.look.FigurePart;
import orbfall.web.look.Looks;
import org.joml.Matrix4x3fc;
import org.joml.Vector3f;

/** Frames the picture of a tiny level for the palette: its one entity alone, or else its land. */
final class Thumbnail {

    // In radians.
    private static final float LENS = 0.3f;
    private static final float HEADING = 0.45f;
    private static final float FIGURE_PITCH = 0.35f;
    private static final float LAND_PITCH = 0.7f;

    /** The picture's side, in longest sides of the box round its subject. */
    private static final float FIELD = 1.55f;

    private static final int BACKGROUND = 0x8bb8e8;

    private Thumbnail() {}

    static Frame of(RoomPicture picture, Looks looks) {
        Frame frame = new Frame();
        StillScene scene = picture.scene();
        boolean isFigure = !scene.placed.isEmpty();
        if (isFigure) {
            aimAtFigure(frame.camera, scene.placed.get(0), looks);
        } else {
            float side = scene.world.terrain.width;
            frame.camera.focus.set(side / 2, (float) scene.world.terrain.top(0, 0), side / 2);
            aim(frame.camera, side * 0.7f, LAND_PITCH);
        }
        picture.compose(frame);
        frame.backdrops.clear();
        if (isFigure) {
            frame.solids.clear();
        }
        Vector3f toSun = new Vector3f(0.3f, 0.7f, 0.65f);
        frame.atmosphere =
                new Atmosphere(BACKGROUND, BACKGROUND, BACKGROUND, toSun, 0xfff0d0, 0xb0c0e8, 0xb09080, 0, 0);
        return frame;
    }

    private static void aimAtFigure(Camera camera, Entity entity, Looks looks) {
        Model model = entity.model;
        Figure figure = looks.figure(model.look());
        Vector3f size = new Vector3f(model.body().size());
        Vector3f low = new Vector3f();
        Vector3f high = new Vector3f();
        for (FigurePart part : figure.parts()) {
            Vector3f centre = part.transform().getTranslation(new Vector3f());
            Vector3f half = extentOf(part.transform()).mul(0.5f);
            low.min(new Vector3f(centre).sub(half));
            high.max(centre.add(half));
        }
        if (figure.parts().isEmpty()) {
            low.set(-size.x / 2, 0, -size.z / 2);
            high.set(size.x / 2, size.y, size.z / 2);
        } else if (figure.stretches()) {
            low.mul(size);
            high.mul(size);
        }
        float scale = (float) model.body().scale();
        camera.focus.set(entity.position()).add(0, (low.y + high.y) / 2 * scale, 0);
        Vector3f extent = high.sub(low).mul(scale);
        aim(camera, Math.max(extent.x, Math.max(extent.y, extent.z)), FIGURE_PITCH);
    }

    /** About that of the upright box round a part. */
    private static Vector3f extentOf(Matrix4x3fc m) {
        return new Vector3f(
                Vector3f.length(m.m00(), m.m10(), m.m20()),
                Vector3f.length(m.m01(), m.m11(), m.m21()),
                Vector3f.length(m.m02(), m.m12(), m.m22()));
    }

    private static void aim(Camera camera, float subjectSize, float pitch) {
        camera.distance = FIELD * subjectSize / LENS;
        camera.lens = LENS;
        camera.heading = HEADING;
        camera.pitch = pitch;
        camera.aim(1);
    }
}
