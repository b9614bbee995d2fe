package orbfall.web.scene.figure;

import orbfall.core.event.Event;
import orbfall.core.level.Realm;
import orbfall.core.loading.OnDemand;
import orbfall.core.loading.Part;
import orbfall.core.math.Scalars;
import orbfall.render.Colour;
import orbfall.render.Frame;
import orbfall.render.Sprite;
import orbfall.web.look.Figure;
import orbfall.web.look.Looks;
import org.joml.Matrix3f;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/** The moment after an orb is taken: it swings up over the player's head, blazes, and drops into the lantern. */
public final class OrbCelebration {
    public static final int TICKS = 130;

    private static final float RISING_TICKS = 26;
    private static final float SINKING_TICKS = 18;
    private static final float OVERHEAD = 1.9f;
    private static final int RAYS = 12;

    private final Looks looks;
    private final StaticFigure staticFigure = new StaticFigure();
    private final Vector3f found = new Vector3f();
    private final Vector3f at = new Vector3f();
    private final Vector3f ray = new Vector3f();
    private final Matrix3f toWorld = new Matrix3f();

    private @Nullable Figure orb;
    private int began;

    OrbCelebration(Looks looks) {
        this.looks = looks;
    }

    void begin(Event taken, Realm realm) {
        orb = looks.figure(taken.look, realm);
        found.set(taken.at);
        began = taken.tick;
    }

    void forgetAfter(int tick) {
        orb = began > tick ? null : orb;
    }

    boolean isOn(float now) {
        return orb != null && now - began < TICKS;
    }

    @OnDemand(Part.REST)
    void draw(Frame frame, Vector3fc player, float now) {
        if (orb == null || !isOn(now)) {
            return;
        }
        float ticks = Math.max(0, now - began);
        float risen = (float) Scalars.ease(Math.min(1, ticks / RISING_TICKS));
        float left = (float) Scalars.ease(Math.min(1, (TICKS - ticks) / SINKING_TICKS));
        found.lerp(at.set(player).add(0, 0.4f + (OVERHEAD - 0.4f) * left, 0), risen, at);
        at.y += 0.7f * (float) Math.sin(risen * Math.PI);
        staticFigure.stand.translation(at).rotateY(ticks * 0.12f).scale(left);
        staticFigure.draw(frame, orb, 0);

        int colour = orb.lamps().isEmpty() ? Colour.WHITE : orb.lamps().get(0).colour();
        at.y += 0.5f * left;
        frame.addLight(at, 6, colour, 0.7f * left);
        for (int i = 0; i < RAYS; i++) {
            // The rays start away from the orb, which would be lost in the glare if they crossed there.
            float length = (i % 2 == 0 ? 1.1f : 0.7f) * risen * left;
            float angle = ticks * 0.015f + i * 2 * (float) Math.PI / RAYS;
            ray.set(Math.sin(angle), Math.cos(angle), 0).mul(0.35f + 0.85f * length);
            frame.camera.view.transpose3x3(toWorld).transform(ray).add(at);
            frame.addSprite(Sprite.GLOW, ray, length, colour, 1.8f, angle, 0);
            frame.narrowLastSprite(0.2f);
        }
    }
}
