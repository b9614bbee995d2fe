package orbfall.web.scene.figure;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import orbfall.core.event.Event;
import orbfall.core.event.EventType;
import orbfall.core.loading.OnDemand;
import orbfall.core.loading.Part;
import orbfall.core.look.Joint;
import orbfall.core.look.Leash;
import orbfall.core.model.BodySpec;
import orbfall.core.model.FixtureSpec;
import orbfall.core.world.Body;
import orbfall.core.world.Entity;
import orbfall.core.world.Player;
import orbfall.core.world.World;
import orbfall.render.FastTrig;
import orbfall.render.Frame;
import orbfall.web.look.FigurePart;
import orbfall.web.look.GltfLook;
import orbfall.web.look.Looks;
import orbfall.web.look.Palette;
import orbfall.web.scene.land.TerrainChunks;
import org.joml.Matrix4x3f;
import org.joml.Vector3dc;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** Draws every entity in view. */
public final class EntityFigures {
    private static final Joint[] JOINTS = Joint.values();

    /** Tiles beyond the view in which figures are still drawn: enough for their poses, lights and shadows. */
    private static final float VIEW_MARGIN = 2.5f;

    /** A frozen entity shivers for this many ticks before it thaws. */
    private static final int THAW_WARNING = 90;

    /** Where a weapon's grip goes, on a figure at rest. */
    private static final Vector3fc HAND = new Vector3f(-0.36f, 0.34f, 0.3f);

    /** In tiles. */
    private static final double LANTERN_RANGE = 4;

    private static final float SQUASH = 0.22f;

    /** How far into the ground a gate is drawn, in tiles. */
    private static final double GATE_FOOTING = 0.3;

    /** How far, in radians, a head in profile turns toward the camera so that its face can be seen. */
    private static final float GLANCE = 0.55f;

    private final World world;
    private final Looks looks;
    private final FigureDecals visualCues;
    private final FigureLights lamps;
    private final StatusIndicators statusIndicators;
    private final FigureTint tint;
    private final OrbCelebration orbCelebration;
    private final Animators animators;
    private final LeashLines leashes = new LeashLines();
    private final BulletSprites bulletSprites = new BulletSprites();
    private final List<FigureAnimator> bullets = new ArrayList<>();
    private final StaticFigure held = new StaticFigure();
    private final FigureAnimator.Shared shared = new FigureAnimator.Shared();
    private final Matrix4x3f stand = new Matrix4x3f();
    private final Matrix4x3f glancing = new Matrix4x3f();
    private final Matrix4x3f[] posed = new Matrix4x3f[JOINTS.length];

    /** Each joint's transform: its own from {@link #posed}, or its parent's if it is at rest. */
    private final Matrix4x3f[] joints = new Matrix4x3f[JOINTS.length];

    /** Of the player who took the last orb. */
    private int finderSeat;

    public EntityFigures(World world, Looks looks, Palette palette) {
        this.world = world;
        this.looks = looks;
        animators = new Animators(world, looks);
        visualCues = new FigureDecals(world, looks);
        statusIndicators = new StatusIndicators(world, looks);
        tint = new FigureTint(world, looks, palette);
        orbCelebration = new OrbCelebration(looks);
        lamps = new FigureLights(palette.climate().lampStrength());
        Arrays.setAll(posed, i -> new Matrix4x3f());
    }

    public void observe(Event event) {
        if (event.type == EventType.ORB) {
            orbCelebration.begin(event, world.level.realmOfOrb(event.orbId));
            finderSeat = world.players.nearest(event.at).seat;
        }
        animators.observe(event);
    }

    /** Call when time has gone back to a tick. */
    public void forgetAfter(int tick) {
        orbCelebration.forgetAfter(tick);
        animators.forgetAfter(tick);
    }

    public void draw(Frame frame, float now, float between) {
        world.budget.renew();
        drawPlayers(frame, now, between);
        Player finder = world.players.inSeat(finderSeat);
        if (finder != null && looks.canDrawAll()) {
            orbCelebration.draw(frame, animators.of(finder.entity).position, now);
        }
        float progress = progress(between);
        for (int i = 0; i < world.entities.size(); i++) {
            FigureAnimator animator = animators.at(i);
            if (!animator.entity.isPlayer()) {
                draw(frame, animator, now, progress);
            }
        }
        if (!bullets.isEmpty()) {
            bulletSprites.draw(frame, bullets);
            bullets.clear();
        }
    }

    /** Call before anything else is drawn: those who are in play show as silhouettes behind the land. */
    public void drawPlayers(Frame frame, float now, float between) {
        drawPlayers(frame, now, between, /* haveSilhouettes= */ true);
        frame.instances.featureAll();
        drawPlayers(frame, now, between, /* haveSilhouettes= */ false);
    }

    private void drawPlayers(Frame frame, float now, float between, boolean haveSilhouettes) {
        for (int i = 0; i < world.players.size(); i++) {
            Player player = world.players.get(i);
            boolean hasDropped = player.entity.position().y() < player.respawn.safeSpot.y - 1;
            boolean hasSilhouette = player.isFloating() || !(player.isRespawning() || hasDropped);
            if (hasSilhouette == haveSilhouettes) {
                FigureAnimator animator = animators.of(player.entity);
                animator.cheers = orbCelebration.isOn(now);
                draw(frame, animator, now, progress(between));
            }
        }
    }

    /** No animation runs under a hold, so there is nothing to interpolate. */
    private float progress(float between) {
        return world.hold() == null ? between : 1;
    }

    private void draw(Frame frame, FigureAnimator animator, float now, float between) {
        Entity entity = animator.entity;
        boolean isInLand = TerrainChunks.merges(entity);
        if ((isInLand && animator.figure.hasOnlyParts()) || !isShown(entity) || !isInView(frame, animator)) {
            return;
        }
        animator.update(now, between, shared);
        pose(animator, now);
        if (!tint.isDull(entity) && entity.weapon() == null) {
            lamps.draw(frame, animator.figure, joints, entity.isPlayer() ? lanternShare(entity) : 1);
        }
        if (animator.figure.bullet() != null && !entity.isPlayer()) {
            bullets.add(animator);
        }
        Leash leash = animator.figure.leash();
        if (leash != null && looks.canDrawAll()) {
            leashes.draw(frame, entity, leash, joints, between);
        }
        GltfLook gltf = animator.figure.gltf();
        if (gltf != null) {
            drawGltf(frame, animator, gltf, now, between);
        }
        if (!isInLand) {
            drawParts(frame, animator, now);
            statusIndicators.draw(frame, animator);
            visualCues.draw(frame, animator, between);
        }
    }

    private static boolean isShown(Entity entity) {
        boolean isInHand = entity.links.host != null && entity.links.host.weapon() == entity;
        boolean isAway = entity.player != null && entity.player.isAway() && !entity.isKilled();
        return (entity.isPresent() || isAway) && !isInHand;
    }

    private static boolean isInView(Frame frame, FigureAnimator animator) {
        BodySpec body = animator.entity.model.body();
        Vector3dc at = animator.entity.position();
        float radius = VIEW_MARGIN + (float) Math.max(animator.figure.reach() * body.scale(), body.radius());
        return animator.entity.isPlayer() || frame.camera.sees((float) at.x(), (float) at.y(), (float) at.z(), radius);
    }

    /** Players who stand together share one lantern's light, as four would bleach them. */
    private float lanternShare(Entity player) {
        double lanterns = 0;
        for (int i = 0; i < world.players.size(); i++) {
            lanterns +=
                    Math.max(0, 1 - world.players.get(i).entity.position().distance(player.position()) / LANTERN_RANGE);
        }
        return (float) (1 / lanterns);
    }

    private void pose(FigureAnimator animator, float now) {
        Entity entity = animator.entity;
        stand.translation(animator.position);
        if (entity.player != null) {
            HazardFallAnimation.apply(world, entity.player.respawn, now, stand);
        }
        if (entity.isFrozen() && entity.vitals.frozen < THAW_WARNING) {
            stand.translate(0.04f * (float) Math.sin(now * 1.4), 0, 0);
        }
        float squash = SQUASH * animator.squash(now);
        float scale = (float) entity.model.body().scale();
        stand.rotateY(animator.heading).scale(scale * (1 + squash), scale * (1 - squash), scale * (1 + squash));
        if (animator.figure.stretches()) {
            Vector3dc size = entity.body.size;
            float buried = entity.model.is(FixtureSpec.Role.GATE) ? buriedHeight(animator) : 0;
            stand.translate(0, buried, 0).scale((float) size.x(), (float) size.y() - buried, (float) size.z());
        }
        for (Joint joint : JOINTS) {
            Matrix4x3f parent = joint == Joint.ROOT ? stand : joints[joint.parent];
            if (joint == Joint.HEAD && entity.model.isFighter()) {
                parent = parent.rotateY(-GLANCE * FastTrig.sin(animator.heading), glancing);
            }
            if (animator.pose.moves(joint)) {
                animator.pose.apply(joint, animator.figure.pivots().get(joint.index), parent, posed[joint.index]);
                joints[joint.index] = posed[joint.index];
            } else {
                joints[joint.index] = parent;
            }
        }
    }

    /** How much of a sinking gate is left out of its picture. It would poke through a cliff, or hang under a bridge. */
    private float buriedHeight(FigureAnimator gate) {
        Body body = gate.entity.body;
        double ground = Math.min(gate.entity.start.y(), world.terrain.highestUnder(body.box));
        double sunk = Math.min(body.size.y(), ground - gate.position.y);
        return (float) Math.max(0, sunk - GATE_FOOTING);
    }

    /** It also moves the arm that holds a weapon, so call it before {@link #drawParts}. */
    @OnDemand(Part.GAMES)
    private void drawGltf(Frame frame, FigureAnimator animator, GltfLook look, float now, float between) {
        if (animator.gltf == null) {
            animator.gltf = new GltfAnimator(world, animator.entity, look, animator.figure.stretches());
        }
        GltfAnimator gltf = animator.gltf;
        gltf.update(stand, animator.frame(between), animator.overlay(), now);
        tint.begin(animator, now);
        tint.applyTo(gltf.instance);
        frame.instances.guests.add(gltf.instance);
        if (animator.entity.weapon() != null) {
            joints[Joint.RIGHT_ARM.index] =
                    gltf.grip(posed[Joint.RIGHT_ARM.index]).translate(-HAND.x(), -HAND.y(), -HAND.z());
        }
    }

    private void drawParts(Frame frame, FigureAnimator animator, float now) {
        Entity weapon = animator.entity.weapon();
        if (weapon != null) {
            joints[Joint.RIGHT_ARM.index].translate(HAND, held.stand);
            held.draw(frame, looks.figure(weapon.model.look()), 0);
        }
        tint.begin(animator, now);
        List<FigurePart> parts = animator.figure.parts();
        for (int i = 0; i < parts.size(); i++) {
            FigurePart part = parts.get(i);
            if (part.unarmed() && weapon != null) {
                continue;
            }
            tint.mix(part);
            frame.instances.add(part.shape(), joints[part.joint().index], part.transform(), tint.colour, tint.glow);
        }
    }
}
