package orbfall.web.scene.figure;

import orbfall.core.loading.OnDemand;
import orbfall.core.loading.Part;
import orbfall.core.math.Box;
import orbfall.core.math.Scalars;
import orbfall.core.model.Animation;
import orbfall.core.model.HitBox;
import orbfall.core.model.ItemMode;
import orbfall.core.model.Kind;
import orbfall.core.world.CombatState;
import orbfall.core.world.Entity;
import orbfall.core.world.Hazard;
import orbfall.core.world.World;
import orbfall.render.Frame;
import orbfall.render.Shape;
import orbfall.render.Sprite;
import org.joml.Matrix4x3f;
import org.joml.Vector3dc;
import org.joml.Vector3f;

/** Shows what is about to happen: where a blow or a blast will land, and whom a mender is raising. */
final class AttackTelegraphs {
    private static final int DANGER = 0xff3b30;
    private static final int LIFE = 0x70ffa8;
    private static final float OPACITY = 0.75f;

    /** Half the player's width. A body is hit at its edge, so the danger is this much larger than the hit box. */
    private static final float MARGIN = 0.3f;

    private static final int BEAM_MOTES = 12;

    private static final int CURRENT = 0xfff060;
    private static final float CHARGING_TICKS = 40;
    private static final int ARCS = 11;

    private final World world;
    private final Matrix4x3f transform = new Matrix4x3f();
    private final Vector3f at = new Vector3f();

    AttackTelegraphs(World world) {
        this.world = world;
    }

    /** {@code floor} is the height at which marks on the ground are seen. */
    void draw(Frame frame, FigureAnimator animator, float floor, float between) {
        Entity entity = animator.entity;
        Animation blast = entity.model.animation(Animation.EXPLODE);
        if (entity.model.is(ItemMode.BOMB) && blast != null && !entity.isPlaying(Animation.EXPLODE)) {
            float burnt = (world.age - entity.born + between)
                    / (entity.model.lifetime().fuse() + 1);
            for (HitBox hit : blast.hits()) {
                warn(frame, animator, hit, 0, floor, burnt);
            }
        }
        if (entity.model.kind() != Kind.ENEMY || entity.vitals.stance != CombatState.ATTACKING || !entity.isAlive()) {
            return;
        }
        Animation animation = entity.playback.animation;
        float ticks = animator.frame(between);
        for (HitBox hit : animation.hits()) {
            if (ticks < hit.from()) {
                warn(frame, animator, hit, travel(animation, hit), floor, ticks / hit.from());
            }
        }
        Entity target = entity.ai.target;
        if (target != null && target.isCorpse() && target.isPresent() && target.isLoose()) {
            drawBeam(frame, animator, target.position());
        }
    }

    /** Draws a glow pad's warning, and then its arcs. */
    @OnDemand(Part.REST)
    void drawCurrent(Frame frame, Hazard spikes) {
        Box box = spikes.box;
        float halfDepth = (float) (box.maxZ - box.minZ) / 2;
        float halfWidth = (float) (box.maxX - box.minX) / 2;
        float charge = spikes.lit ? 1 : 1 - (spikes.switchesAt - spikes.clock) / CHARGING_TICKS;
        boolean isCharging = charge > 0 && spikes.clock > spikes.switchedAt;
        if (!isCharging && !spikes.lit) {
            return;
        }
        at.set(box.centre()).y = (float) box.minY + 0.14f;
        frame.addSprite(Sprite.WARNING, at, halfDepth, spikes.lit ? CURRENT : DANGER, 1, 0, charge);
        frame.narrowLastSprite(halfWidth / halfDepth);
        for (int i = 0; i < ARCS && spikes.lit; i++) {
            float lean = (float) Math.sin(frame.seconds * 17 + i * 2.1);
            transform
                    .translation(at)
                    .translate(
                            halfWidth * 0.75f * (float) Math.sin(i * 2.4),
                            0.3f,
                            halfDepth * 0.75f * (float) Math.cos(i * 4.1));
            frame.instances.add(
                    Shape.CONE, transform.rotateZ(0.35f * lean).scale(0.16f, 0.75f + 0.2f * lean, 0.16f), CURRENT, 1);
        }
    }

    /** Tiles that an attacker moves while a hit box is live. A lunge slides about four times its speed. */
    private static float travel(Animation animation, HitBox hit) {
        return (float) (animation.dash() * (hit.to() - hit.from()) + animation.lunge() * 4);
    }

    private void warn(Frame frame, FigureAnimator animator, HitBox hit, float travel, float floor, float progress) {
        at.set(animator.position).y = floor;
        if (hit.round()) {
            frame.addSprite(Sprite.ROUND_WARNING, at, (float) hit.reach() + MARGIN, DANGER, OPACITY, 0, progress);
            return;
        }
        Vector3dc facing = animator.entity.body.facing;
        float half = ((float) hit.reach() + travel + MARGIN) / 2;
        at.add((float) facing.x() * half, 0, (float) facing.z() * half);
        frame.addSprite(Sprite.WARNING, at, half, DANGER, OPACITY, FigureAnimator.angleOf(facing), progress);
        frame.narrowLastSprite(((float) hit.width() + MARGIN) / 2 / half);
    }

    @OnDemand(Part.REST)
    private void drawBeam(Frame frame, FigureAnimator animator, Vector3dc corpse) {
        for (int i = 0; i < BEAM_MOTES; i++) {
            float cycle = frame.seconds * 0.9f + i / (float) BEAM_MOTES;
            float along = Scalars.fraction(cycle);
            at.set(corpse).lerp(animator.position, 1 - along);
            at.y += (1 - along) * (1.7f + 3 * along) + 0.2f;
            frame.addSprite(Sprite.SPARK, at, 0.22f, LIFE, 1);
        }
        frame.addSprite(Sprite.RIPPLE, at.set(corpse).add(0, FigureDecals.ABOVE_GROUND, 0), 0.85f, LIFE, 0.9f);
    }
}
