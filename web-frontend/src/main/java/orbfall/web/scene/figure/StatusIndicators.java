package orbfall.web.scene.figure;

import orbfall.core.model.FixtureSpec;
import orbfall.core.model.ItemMode;
import orbfall.core.model.Roles;
import orbfall.core.world.Entity;
import orbfall.core.world.World;
import orbfall.render.Frame;
import orbfall.render.Shape;
import orbfall.render.Sprite;
import orbfall.web.look.Figure;
import orbfall.web.look.Looks;
import org.joml.Matrix4x3f;
import org.joml.Vector3dc;
import org.joml.Vector3f;

/** Draws signs of an entity's state around it: ice, a shield, a daze, an alarm, a tether, a timer. */
final class StatusIndicators {
    private static final int SHIELD = 0x50e8c0;
    private static final int SHIELD_PLATES = 6;
    private static final int ALARM = 0xff4030;
    private static final int TETHER_LINKS = 18;

    private final World world;
    private final Figure iceBlock;
    private final StaticFigure staticFigure = new StaticFigure();
    private final Matrix4x3f transform = new Matrix4x3f();
    private final Vector3f at = new Vector3f();

    StatusIndicators(World world, Looks looks) {
        this.world = world;
        iceBlock = looks.figure(world.level.catalog().role(Roles.FROZEN_LOOK));
    }

    void draw(Frame frame, FigureAnimator animator) {
        Entity entity = animator.entity;
        Vector3dc size = entity.body.size;
        if (entity.isFrozen() && entity.model.isFighter()) {
            staticFigure.stand.translation(animator.position).scale((float) size.x(), (float) size.y(), (float)
                    size.z());
            staticFigure.draw(frame, iceBlock, 0);
        } else if (entity.isAlive() && world.age < entity.ai.stunnedUntil) {
            drawDaze(frame, animator);
        } else if (entity.isAlive() && entity.ai.emote > 0) {
            drawAlarm(frame, animator);
        }
        if (entity.player != null && entity.player.controls.shielding) {
            drawShield(frame, animator);
        }
        if (animator.figure.tether() != Figure.NO_TETHER && entity.isAlive()) {
            drawTether(frame, animator);
        }
        if (entity.model.is(ItemMode.WEAPON) && entity.body.grounded) {
            frame.addSprite(
                    Sprite.RIPPLE,
                    at.set(animator.position).add(0, FigureDecals.ABOVE_GROUND, 0),
                    0.62f + 0.05f * (float) Math.sin(frame.seconds * 4),
                    0xfff0a0,
                    0.8f);
        }
        FixtureSpec spec = entity.model.fixture();
        if (entity.fixture.isOn
                && spec.time() > 0
                && entity.model.path().points().isEmpty()) {
            at.set(animator.position).add(0, FigureDecals.ABOVE_GROUND, 0);
            frame.addSprite(
                    Sprite.ROUND_WARNING,
                    at,
                    0.95f,
                    0x60f098,
                    1,
                    0,
                    entity.fixture.switchTicksLeft / (float) spec.time());
        }
    }

    private void drawDaze(Frame frame, FigureAnimator animator) {
        for (int i = 0; i < 3; i++) {
            at.set(0.4f, (float) animator.entity.body.size.y() + 0.35f, 0).rotateY(frame.seconds * 5 + i * 2.1f);
            frame.addSprite(Sprite.SPARK, at.add(animator.position), 0.2f, 0xffe060, 1);
        }
    }

    private void drawAlarm(Frame frame, FigureAnimator animator) {
        at.set(animator.position).add(0, (float) animator.entity.body.size.y() + 0.65f, 0);
        frame.instances.add(Shape.BEAD, transform.translation(at).scale(0.17f), ALARM, 1);
        frame.instances.add(
                Shape.TAPER,
                transform
                        .translation(at.add(0, 0.42f, 0))
                        .rotateX((float) Math.PI)
                        .scale(0.2f, 0.5f, 0.2f),
                ALARM,
                1);
    }

    private void drawShield(Frame frame, FigureAnimator animator) {
        for (int i = 0; i < SHIELD_PLATES; i++) {
            float angle = frame.seconds * 2.5f + i * 2 * (float) Math.PI / SHIELD_PLATES;
            transform
                    .translation(animator.position)
                    .rotateY(angle)
                    .translate(0, 0.42f, 0.66f)
                    .rotateX(1.35f);
            frame.instances.add(Shape.CYLINDER, transform.scale(0.4f, 0.05f, 0.46f), SHIELD, 0.6f);
        }
        frame.addSprite(Sprite.RIPPLE, at.set(animator.position).add(0, 0.08f, 0), 0.85f, SHIELD, 0.9f);
        frame.addSprite(Sprite.GLOW, at.add(0, 0.45f, 0), 1.2f, SHIELD, 0.45f);
    }

    /** Draws a chain from the entity to a stake at its start, to which it returns. */
    private void drawTether(Frame frame, FigureAnimator animator) {
        int colour = animator.figure.tether();
        at.set(animator.entity.start).add(0, 0.15f, 0);
        frame.instances.add(Shape.TAPER, transform.translation(at).scale(0.3f, 0.4f, 0.3f), colour, 0);
        for (int i = 1; i < TETHER_LINKS; i++) {
            at.set(animator.entity.start)
                    .lerp(animator.position, i / (float) TETHER_LINKS)
                    .add(0, 0.1f, 0);
            frame.instances.add(Shape.BEAD, transform.translation(at).scale(0.13f), colour, 0);
        }
    }
}
