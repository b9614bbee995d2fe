package orbfall.web.scene.figure;

import orbfall.core.look.AnimationClip;
import orbfall.core.math.Scalars;
import orbfall.core.model.Animation;
import orbfall.core.model.Behaviour;
import orbfall.core.model.FixtureSpec;
import orbfall.core.model.ItemMode;
import orbfall.core.model.Model;
import orbfall.core.world.AnimationState;
import orbfall.core.world.Body;
import orbfall.core.world.Entity;
import orbfall.core.world.Player;
import orbfall.core.world.World;
import orbfall.web.look.Figure;
import orbfall.web.look.Pose;
import org.joml.Vector3dc;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/** Keeps one entity's shown position, heading and pose between frames, so that they change smoothly. */
final class FigureAnimator {
    /** The damping and the scratch pose that all animators of a scene share. */
    static final class Shared {
        private final Damping pose = new Damping(0.5f);
        private final Damping turn = new Damping(0.62f);
        private final Damping step = new Damping(0.6f);
        private final Pose target = new Pose();
    }

    private static final double PROFILE = Math.PI / 2;
    private static final float SQUASH_TICKS = 10;

    /** The length of a clip that is laid over whatever else is playing. */
    private static final float OVERLAY_TICKS = 24;

    /** Ice cracks this many ticks before it goes. */
    private static final int CRACKING_TICKS = 120;

    private final World world;
    final Entity entity;

    /** The entity's look when this was made, which a phase or a script may change. */
    final String look;

    final Figure figure;
    final Pose pose = new Pose();
    final Vector3f position = new Vector3f();
    float heading;

    /** Null until a glTF look is first drawn. */
    @Nullable
    GltfAnimator gltf;

    boolean cheers;
    final HitFlash hitFlash = new HitFlash();
    float landedAt = Float.NEGATIVE_INFINITY;

    private float updatedAt = Float.NEGATIVE_INFINITY;
    private final boolean turns;

    // The animation as last seen, and what follows from it.
    private @Nullable Animation played;
    private @Nullable AnimationClip clip;
    private boolean isIdling;

    FigureAnimator(World world, Entity entity, Figure figure) {
        this.world = world;
        this.entity = entity;
        this.figure = figure;
        look = entity.model.look();
        turns = turns();
    }

    /** Moves the shown position, heading and pose toward the entity's. */
    void update(float now, float between, Shared shared) {
        float elapsed = Math.min(60, Math.abs(now - updatedAt));
        updatedAt = now;
        Body body = entity.body;
        float shownHeight = position.y;
        position.set(
                (float) (body.previous.x + (body.position().x() - body.previous.x) * between),
                (float) (body.previous.y + (body.position().y() - body.previous.y) * between),
                (float) (body.previous.z + (body.position().z() - body.previous.z) * between));
        // The rules climb a step in a single tick, so the rise is smoothed here.
        if (body.grounded && body.carrier == null && shownHeight < position.y && shownHeight > position.y - 1) {
            position.y -= (position.y - shownHeight) * (1 - shared.step.share(elapsed));
        }
        boolean bows = cheers && entity.isPlaying(Animation.IDLE);
        float facing = turns && !bows ? angleOf(body.facing) : 0;
        if (entity.death != null
                && entity.model.isFighter()
                && !entity.model.body().fixed()) {
            // A body falls in profile: lying toward or away from the camera, it would seem to be standing.
            facing = Math.copySign((float) Scalars.clamp(Math.abs(facing), PROFILE - 0.4, PROFILE + 0.4), facing);
        }
        heading += Pose.turnBetween(heading, facing) * shared.turn.share(elapsed);
        samplePose(between, shared.target);
        pose.easeToward(shared.target, shared.pose.share(elapsed));
    }

    static float angleOf(Vector3dc direction) {
        return (float) Math.atan2(direction.x(), direction.z());
    }

    /** How far its animation has come, in ticks. */
    float frame(float between) {
        AnimationState timeline = entity.playback;
        return Math.max(0, timeline.frame) + (entity.isAwake() && !timeline.ended && !entity.isFrozen() ? between : 1);
    }

    /** How much a landing squashes the figure: 1 on touching down, and then down to 0. */
    float squash(float now) {
        return Math.max(0, Math.min(1, 1 - (now - landedAt) / SQUASH_TICKS));
    }

    /** Whether the figure turns with its entity. Props do not, so that they keep their best side to the camera. */
    private boolean turns() {
        Model model = entity.model;
        boolean hasAFront = model.isFighter()
                || model.is(FixtureSpec.Role.ROLLING_ROCK)
                || model.is(ItemMode.PROJECTILE)
                || model.is(ItemMode.WEAPON)
                || model.ai().behaviour() != Behaviour.NONE;
        return hasAFront && !figure.stretches();
    }

    @SuppressWarnings("ReferenceEquality") // A model has one of each animation.
    private void samplePose(float between, Pose target) {
        Animation animation = entity.playback.animation;
        if (animation != played) {
            play(animation);
        }
        target.rest();
        if (clip != null) {
            float time = frame(between) / animation.ticks();
            if (isIdling) {
                // Offset the idle loop by position, or a row of coins or guards would move as one.
                time += (float) (entity.start.x() * 0.17 + entity.start.z() * 0.29);
                time = Scalars.fraction(time);
            }
            target.sample(clip, time);
        }
        String state = overlay();
        AnimationClip overlay = state.isEmpty() ? null : figure.clips().get(state);
        if (overlay != null) {
            float turns = (world.age + between) / OVERLAY_TICKS;
            target.sample(overlay, Scalars.fraction(turns));
        }
    }

    private void play(Animation animation) {
        played = animation;
        isIdling = animation.name().equals(Animation.IDLE) && animation.loop();
        clip = figure.clips().get(animation.name());
        if (clip == null) {
            // A level's own animation has no clip of its own.
            clip = figure.clips().get(animation.hits().isEmpty() ? Animation.IDLE : Animation.ATTACK);
        }
    }

    /** The name of the clip to lay over the animation, such as "carry"; empty for none. */
    String overlay() {
        Player player = entity.isAlive() ? entity.player : null;
        if (entity.isBurdened()) {
            return "carry";
        } else if (player != null && player.isFloating()) {
            return "floating";
        } else if (player != null && player.isCarried()) {
            return "carried";
        } else if (entity.links.thrower != null) {
            return player == null ? "thrown" : "tumbling";
        } else if (entity.links.mount != null) {
            return "ride";
        } else if (entity.player != null && entity.player.controls.shielding) {
            return "shield";
        } else if (cheers && entity.isPlaying(Animation.IDLE)) {
            return "cheer";
        } else if (entity.fixture.isOn) {
            return "on";
        }
        return entity.fixture.iceTicksLeft > 0 && entity.fixture.iceTicksLeft < CRACKING_TICKS ? "cracked" : "";
    }
}
