package orbfall.web.scene;

import orbfall.core.loading.OnDemand;
import orbfall.core.loading.Part;
import orbfall.core.math.Scalars;
import orbfall.render.Camera;
import org.joml.Vector3f;

/**
 * Pans a camera and draws it back, by as little as keeps several players in the picture and clear of the HUD. It eases
 * toward a framing with a margin round them, and is pushed at once by anyone who uses that margin up.
 */
final class GroupFraming {
    // The picture's usable part, as shares of half its width or height from its middle. The HUD decides its top.
    private static final float SIDES = 0.95f;
    private static final float BOTTOM = 0.84f;
    private static final float MARGIN = 0.17f;

    // In tiles, round a player's feet: up to the top of the badge, and to each side.
    private static final float HEADROOM = 2.3f;
    private static final float ELBOW_ROOM = 0.5f;

    /** How far above its middle a room's own shot has the top of its guardian, as a share of half the picture. */
    private static final float GUARDIAN_TOP = 0.74f;

    /** In the same measure, the most that a shot is moved down for the HUD. Large text would leave the fight tiny. */
    private static final float MOST_YIELDED = 0.17f;

    /** The limit to the camera's distance, in a picture that is no taller than it is wide. */
    private static final float FARTHEST = 80;

    // The shares of the way to the wanted framing that are covered in a tick.
    private static final float EASING = 0.07f;
    private static final float CLOSING_IN = 0.025f;

    /** Ticks over which it takes effect, as a second player joins or a scene gives the camera back. */
    private static final float STARTING_TICKS = 40;

    // As shares of the picture's height: the room that is left for the HUD, and how fast that changes in a tick.
    private static final float LEAST_HUD = 0.08f;
    private static final float MOST_HUD = 0.33f;
    private static final float HUD_SPEED = 0.002f;

    /** One direction across the picture: the pans that keep each point that it is given between two edges. */
    private static final class Axis {
        // The tangents of the angles to the edges.
        private float lowSlope;
        private float highSlope;

        // The pan's bounds for an eye at the focus. Each unit of distance widens them by the slopes.
        private float leastPan;
        private float mostPan;

        void begin(float newLowSlope, float newHighSlope) {
            lowSlope = newLowSlope;
            highSlope = newHighSlope;
            leastPan = Float.NEGATIVE_INFINITY;
            mostPan = Float.POSITIVE_INFINITY;
        }

        void include(float across, float towardEye) {
            leastPan = Math.max(leastPan, across + highSlope * towardEye);
            mostPan = Math.min(mostPan, across - lowSlope * towardEye);
        }

        float leastDistance() {
            return (leastPan - mostPan) / (lowSlope + highSlope);
        }

        float nearestPan(float wanted, float distance) {
            return Math.min(Math.max(wanted, leastPan - highSlope * distance), mostPan + lowSlope * distance);
        }
    }

    private final PlayerGroup group;
    private final ViewOptions viewOptions;
    private final Axis horizontal = new Axis();
    private final Axis vertical = new Axis();

    // Each is a move of the camera along its own axes: right, up and back.
    private final Vector3f before = new Vector3f();
    private final Vector3f now = new Vector3f();
    private final Vector3f wanted = new Vector3f();

    private final Vector3f point = new Vector3f();
    private float strength;
    private float hudTop;

    GroupFraming(PlayerGroup group, ViewOptions viewOptions) {
        this.group = group;
        this.viewOptions = viewOptions;
    }

    /**
     * @param camera as it would be for the middle of the group alone
     * @param roomShot from 0 to 1, how much of that is a room's own shot, whose subject must stay in view too
     * @param isWanted false while something else directs the camera
     */
    void tick(Camera camera, float roomShot, boolean isWanted, boolean cuts) {
        before.set(now);
        strength = isWanted && group.isSeveral() ? Math.min(1, cuts ? 1 : strength + 1 / STARTING_TICKS) : 0;
        hudTop = (float)
                Scalars.approach(hudTop, Scalars.clamp(viewOptions.hudTop, LEAST_HUD, MOST_HUD), cuts ? 1 : HUD_SPEED);
        wanted.zero();
        if (strength > 0) {
            measure(camera, MARGIN);
            horizontal.include(0, 0);
            float guardianTop = Math.min(GUARDIAN_TOP, top(MARGIN) + MOST_YIELDED);
            vertical.include(roomShot * guardianTop * camera.distance * camera.lens / 2, 0);
            fit(camera);
            wanted.mul(strength);
        }
        float back = now.z + (wanted.z - now.z) * (wanted.z < now.z && isWanted ? CLOSING_IN : EASING);
        now.lerp(wanted, EASING).z = back;
        if (cuts) {
            before.set(now.set(wanted));
        } else if (strength > 0) {
            measure(camera, 0);
            wanted.set(now);
            fit(camera);
            now.lerp(wanted, strength * strength * strength);
        }
    }

    void apply(Camera camera, float between) {
        before.lerp(now, between, point);
        camera.distance += point.z;
        point.z = 0;
        camera.focus.add(point.rotateX(-camera.pitch).rotateY(camera.heading));
    }

    @OnDemand(Part.REST)
    private void measure(Camera camera, float margin) {
        float slope = camera.lens / 2;
        float side = slope * viewOptions.aspect * (SIDES - margin);
        horizontal.begin(side, side);
        vertical.begin(slope * (BOTTOM - margin), slope * top(margin));
        for (int i = 0; i < group.targets.size(); i++) {
            PlayerGroup.Target target = group.targets.get(i);
            include(camera, target, target.low);
            include(camera, target, target.high + HEADROOM);
        }
    }

    private float top(float margin) {
        return 1 - 2 * hudTop - margin / 2;
    }

    private void include(Camera camera, PlayerGroup.Target target, float height) {
        point.set(target.at.x, height, target.at.z).sub(camera.focus);
        point.rotateY(-camera.heading).rotateX(camera.pitch);
        horizontal.include(point.x - ELBOW_ROOM, point.z);
        horizontal.include(point.x + ELBOW_ROOM, point.z);
        vertical.include(point.y, point.z);
    }

    /** Changes {@link #wanted} by as little as brings in all that has been measured. */
    @OnDemand(Part.REST)
    private void fit(Camera camera) {
        float needed = Math.max(horizontal.leastDistance(), vertical.leastDistance());
        float farthest = FARTHEST / Math.min(1, viewOptions.aspect);
        float distance = Math.max(camera.distance + wanted.z, Math.min(needed, farthest));
        wanted.set(
                horizontal.nearestPan(wanted.x, distance),
                vertical.nearestPan(wanted.y, distance),
                distance - camera.distance);
    }
}
