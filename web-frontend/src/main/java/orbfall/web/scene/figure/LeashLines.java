package orbfall.web.scene.figure;

import orbfall.core.loading.OnDemand;
import orbfall.core.loading.Part;
import orbfall.core.look.Leash;
import orbfall.core.world.Entity;
import orbfall.render.Frame;
import orbfall.render.Shape;
import org.joml.Matrix4x3f;
import org.joml.Vector3f;

/** Draws a line from a figure's {@link Leash} to each of its summons: taut to the living, and slack to the dead. */
final class LeashLines {
    private static final int SEGMENTS = 8;

    // In tiles.
    private static final float THICKNESS = 0.07f;
    private static final float TAUT_SAG = 0.3f;
    private static final float SLACK_SAG = 1.2f;

    private final Vector3f hand = new Vector3f();
    private final Vector3f end = new Vector3f();
    private final Vector3f from = new Vector3f();
    private final Vector3f to = new Vector3f();
    private final Vector3f along = new Vector3f();
    private final Matrix4x3f transform = new Matrix4x3f();

    @OnDemand(Part.REST)
    void draw(Frame frame, Entity summoner, Leash leash, Matrix4x3f[] joints, float between) {
        joints[leash.joint().index].transformPosition(leash.at(), hand);
        for (int i = 0; i < summoner.links.children.size(); i++) {
            Entity summon = summoner.links.children.get(i);
            if (summon.links.isSummon && summon.isPresent()) {
                end.set(summon.body.previous).lerp(to.set(summon.position()), between);
                end.y += (float) summon.body.size.y() * (summon.isAlive() ? 1 : 0.25f);
                drawLine(frame, summon.isAlive() ? TAUT_SAG : SLACK_SAG, leash.colour());
            }
        }
    }

    private void drawLine(Frame frame, float sag, int colour) {
        from.set(hand);
        for (int i = 1; i <= SEGMENTS; i++) {
            float share = i / (float) SEGMENTS;
            hand.lerp(end, share, to).y -= 4 * sag * share * (1 - share);
            to.sub(from, along);
            transform
                    .translation(from.lerp(to, 0.5f))
                    .rotateY((float) Math.atan2(along.x, along.z))
                    .rotateX((float) Math.atan2(Math.sqrt(along.x * along.x + along.z * along.z), along.y))
                    .scale(THICKNESS, along.length(), THICKNESS);
            frame.instances.add(Shape.CYLINDER, transform, colour, 1);
            from.set(to);
        }
    }
}
