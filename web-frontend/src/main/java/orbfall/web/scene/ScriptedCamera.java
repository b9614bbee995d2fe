package orbfall.web.scene;

import static java.util.Objects.requireNonNull;

import orbfall.core.math.Scalars;
import orbfall.core.model.Location;
import orbfall.core.model.StageAction;
import orbfall.core.world.CameraShot;
import orbfall.core.world.Entity;
import orbfall.core.world.World;
import orbfall.render.Camera;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/** Lays the shots that scripts ask for over the camera that follows the player, and moves smoothly between them. */
final class ScriptedCamera {
    private static final float RADIANS_PER_DEGREE = (float) (Math.PI / 180);

    /** Ticks in which the camera goes back as a scene ends. */
    private static final int RETURN_TICKS = 40;

    /** The share of the way to a moving subject that the focus covers in a tick. */
    private static final float EASING = 0.09f;

    /** Below this aspect ratio a shot backs away, so that it shows as much to each side. */
    private static final float NARROWEST_ASPECT = 1.2f;

    // How far the player may be from the middle of a room's shot, as shares of half the picture.
    private static final float SIDE_LEEWAY = 0.78f;
    private static final float DEPTH_LEEWAY = 0.62f;

    /** The same toward the eye, in perspective, which in a low shot is the tighter limit. It leaves room for the feet. */
    private static final float NEAR_LEEWAY = 0.72f;

    /** A framing, and how much it counts against the following camera's. */
    private static final class View {
        final Vector3f focus = new Vector3f();

        /** The distance, the pitch and the heading. */
        final Vector3f stance = new Vector3f();

        float weight;

        void mix(View from, View to, float share) {
            from.focus.lerp(to.focus, share, focus);
            from.stance.lerp(to.stance, share, stance);
            weight = from.weight + (to.weight - from.weight) * share;
        }

        void set(View other) {
            mix(other, other, 0);
        }
    }

    private final World world;
    private final ViewOptions viewOptions;
    private final View start = new View();
    private final View goal = new View();
    private final View before = new View();
    private final View now = new View();
    private final View shown = new View();
    private final Vector3f wanted = new Vector3f();
    private final Vector3f player = new Vector3f();

    private StageAction.@Nullable Shot framing;
    private @Nullable Entity subject;
    private boolean wasScene;
    private int ticksMoved;
    private int ticksToMove;

    ScriptedCamera(World world, ViewOptions viewOptions) {
        this.world = world;
        this.viewOptions = viewOptions;
    }

    /**
     * Returns whether the picture cuts.
     *
     * @param middle where the player is, or the middle of several
     * @param ground the height at which they last stood
     * @param cuts whether no move is to be shown
     */
    @SuppressWarnings("ReferenceEquality") // Two shots may be equal.
    boolean tick(Vector3fc middle, float ground, float lens, boolean cuts) {
        CameraShot shot = world.staging.shot();
        boolean isNew = shot.framing != framing || shot.subject != subject;
        if (isNew) {
            boolean returns = shot.framing == null || (wasScene && shot != world.staging.sceneShot);
            framing = shot.framing;
            subject = shot.subject;
            ticksMoved = 0;
            ticksToMove = returns ? RETURN_TICKS : requireNonNull(framing).ticks();
        }
        wasScene = shot == world.staging.sceneShot;
        player.set(middle).y = ground + 1;
        aimGoal(lens, isNew || cuts);
        if (isNew) {
            start.set(now.weight == 0 ? goal : now);
            start.weight = now.weight;
        }
        boolean isCut = cuts || (isNew && (ticksToMove == 0 || viewOptions.isCalm));
        ticksToMove = isCut ? 0 : ticksToMove;
        before.set(now.weight == 0 ? start : now);
        before.weight = now.weight;
        now.mix(start, goal, ++ticksMoved >= ticksToMove ? 1 : (float) Scalars.ease((double) ticksMoved / ticksToMove));
        if (isCut) {
            before.set(now);
        }
        return isCut;
    }

    /** How much a shot counts against the following camera, from 0 to 1. */
    float weight() {
        return now.weight;
    }

    /** Whether the shot is a scene's or an ending's, which need not show any player. */
    boolean isCinematic() {
        return goal.weight > 0 && (wasScene || world.progress.ending != null);
    }

    /** Call once the camera has been set to follow the player. {@code share} is how much a shot may count. */
    void apply(Camera camera, float between, float share) {
        shown.mix(before, now, between);
        float weight = shown.weight * share;
        camera.focus.lerp(shown.focus, weight);
        camera.distance += (shown.stance.x - camera.distance) * weight;
        camera.pitch += (shown.stance.y - camera.pitch) * weight;
        camera.heading += (shown.stance.z - camera.heading) * weight;
    }

    private void aimGoal(float lens, boolean snaps) {
        StageAction.Shot shot = framing;
        Location location = shot == null ? null : shot.subject();
        goal.weight = location == null ? 0 : 1;
        if (shot == null || location == null) {
            return;
        }
        float distance = (float) shot.distance() * Math.max(1, NARROWEST_ASPECT / viewOptions.aspect);
        goal.stance.set(distance, shot.pitch() * RADIANS_PER_DEGREE, shot.heading() * RADIANS_PER_DEGREE);
        if (subject != null) {
            wanted.set(subject.position()).y += (float) subject.body.size.y() / 2;
        } else {
            wanted.set(requireNonNull(location.point()));
        }
        wanted.lerp(player, (float) shot.follow());
        if (!wasScene && world.progress.ending == null) {
            keepPlayerInView(distance * lens / 2, lens);
        }
        goal.focus.lerp(wanted, snaps ? 1 : EASING);
    }

    /** Whatever a level asks for, nobody can play what they cannot see. */
    private void keepPlayerInView(float halfHeight, float lens) {
        float sine = (float) Math.max(0.2, Math.sin(goal.stance.y));
        float cosine = (float) Math.cos(goal.stance.y);
        float side = halfHeight * viewOptions.aspect * SIDE_LEEWAY;
        float depth = halfHeight * DEPTH_LEEWAY / sine;
        float near = Math.min(depth, halfHeight * NEAR_LEEWAY / (sine + NEAR_LEEWAY * cosine * lens / 2));
        // A focus above the player's head shows the same part of the ground as one farther north.
        float lift = (wanted.y - player.y) * cosine / sine;
        wanted.x = (float) Scalars.clamp(wanted.x, player.x - side, player.x + side);
        wanted.z = (float) Scalars.clamp(wanted.z - lift, player.z - near, player.z + depth) + lift;
    }
}
