package orbfall.web.scene.figure;

import orbfall.core.model.Animation;
import orbfall.core.sim.Simulation;
import orbfall.core.world.Entity;
import orbfall.core.world.World;
import orbfall.web.look.GltfLook;
import orbfall.web.scene.figure.GltfInstance.Activity;
import org.joml.Matrix4x3f;
import org.joml.Matrix4x3fc;

/** Keeps what an entity with a glTF look is doing and what it did before, so that one clip fades into the next. */
final class GltfAnimator {
    private static final float FADE_TICKS = 7;

    /** A blow may land on its third frame, and has to be seen by then. */
    private static final float QUICK_FADE_TICKS = 3;

    // Where a weapon is held, in widths and heights of the body; and how far it is raised and swung, in radians.
    private static final float GRIP_ASIDE = 0.6f;
    private static final float GRIP_HEIGHT = 0.4f;
    private static final float RAISED = 0.9f;
    private static final float SWING = 2.6f;

    final GltfInstance instance;

    private final World world;
    private final Entity entity;

    /** In ticks. It stops while the entity does, and starts apart from its neighbours', or a row would move as one. */
    private float clock;

    private float stateBegan = Float.NEGATIVE_INFINITY;
    private float shownAt = Float.NaN;

    GltfAnimator(World world, Entity entity, GltfLook look, boolean stretches) {
        this.world = world;
        this.entity = entity;
        instance = new GltfInstance(look);
        instance.fit = stretches ? GltfInstance.FIT_BOX : GltfInstance.FIT_BODY;
        clock = (float) (entity.start.x() * 17 + entity.start.z() * 29);
    }

    /**
     * @param stand already has the body's size, if the figure stretches
     * @param frame how far its animation has come, in ticks
     * @param state such as "carry"; empty for none
     */
    void update(Matrix4x3fc stand, float frame, String state, float now) {
        instance.stand.set(stand);
        if (instance.fit == GltfInstance.FIT_BODY) {
            instance.size.set(entity.model.body().size());
        }
        boolean isFirst = Float.isNaN(shownAt);
        float elapsed = isFirst ? 0 : now - shownAt;
        shownAt = now;
        clock += isHeldStill() ? 0 : elapsed;

        Animation animation = entity.playback.animation;
        boolean changesState = !state.equals(instance.activity.state);
        if (!isFirst && (changesState || !animation.name().equals(instance.activity.animation))) {
            Activity spare = instance.previous;
            instance.previous = instance.activity;
            instance.activity = spare;
            instance.fade = 0;
            stateBegan = changesState ? clock : stateBegan;
        }
        boolean strikes = !animation.hits().isEmpty();
        instance.fade = Math.min(1, instance.fade + Math.abs(elapsed) / (strikes ? QUICK_FADE_TICKS : FADE_TICKS));

        Activity activity = instance.activity;
        activity.animation = animation.name();
        activity.state = state;
        activity.loops = animation.loop();
        activity.progress = Math.min(1, frame / animation.ticks());
        activity.blow = strikes ? (animation.hits().get(0).from() + 1f) / animation.ticks() : 0;
        activity.seconds = clock / Simulation.TICKS_PER_SECOND;
        activity.stateSeconds = Math.max(0, clock - stateBegan) / Simulation.TICKS_PER_SECOND;
    }

    /** Where a weapon's grip is: beside the body, raised, and swept across by a blow. */
    Matrix4x3f grip(Matrix4x3f out) {
        Activity activity = instance.activity;
        out.set(instance.stand).translate(-GRIP_ASIDE * instance.size.x, GRIP_HEIGHT * instance.size.y, 0);
        return activity.blow > 0
                ? out.rotateY(SWING * (Math.min(1, activity.progress / (2 * activity.blow)) - 0.5f))
                : out.rotateX(-RAISED);
    }

    /** Under a hold, such as a dialogue, a figure goes on breathing but not running. */
    private boolean isHeldStill() {
        return entity.isFrozen() || !entity.isAwake() || (world.hold() != null && !entity.isPlaying(Animation.IDLE));
    }
}
