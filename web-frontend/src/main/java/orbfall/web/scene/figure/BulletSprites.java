package orbfall.web.scene.figure;

import static java.util.Objects.requireNonNull;

import java.util.List;
import orbfall.core.loading.OnDemand;
import orbfall.core.loading.Part;
import orbfall.core.look.Bullet;
import orbfall.core.world.Body;
import orbfall.render.Frame;
import orbfall.render.Sprite;
import org.joml.Vector3dc;
import org.joml.Vector3f;

/** Draws the figures that are bullets. They come after all others, so that no shadow or halo lies over one. */
final class BulletSprites {
    /** A sprite's radius, in radii of its bullet: the rest is glow. As in {@code sprite.frag}. */
    private static final float GLOW_REACH = 2;

    private final Vector3f at = new Vector3f();
    private final Vector3f way = new Vector3f();

    @OnDemand(Part.GAMES)
    void draw(Frame frame, List<FigureAnimator> animators) {
        for (int i = 0; i < animators.size(); i++) {
            FigureAnimator animator = animators.get(i);
            Bullet bullet = requireNonNull(animator.figure.bullet());
            Vector3dc size = animator.entity.body.size;
            float radius =
                    bullet.scale() * (float) (animator.entity.model.body().scale() * size.x() / 2);
            float slant = slantOnScreen(frame, animator.entity.body);
            at.set(animator.position).add(0, (float) size.y() / 2, 0);
            frame.addSprite(Sprite.BULLET, at, GLOW_REACH * radius * bullet.length(), bullet.colour(), 1, slant, 0);
            frame.narrowLastSprite(1 / bullet.length());
        }
    }

    /** Radians clockwise from straight up, of its last move, or of its facing while it is still. */
    private float slantOnScreen(Frame frame, Body body) {
        Vector3dc to = body.position();
        way.set((float) (to.x() - body.previous.x), (float) (to.y() - body.previous.y), (float)
                (to.z() - body.previous.z));
        if (way.lengthSquared() == 0) {
            way.set((float) body.facing.x(), 0, (float) body.facing.z());
        }
        frame.camera.view.transformDirection(way);
        return (float) Math.atan2(way.x, way.y);
    }
}
